"""Builds a solution and runs it.

A *plain run* is what its author would do: a new process for one board, in a new copy of their own
files. A *fast run* is any shortcut. It may say that a board passed, but only a plain run may
fail one.
"""
