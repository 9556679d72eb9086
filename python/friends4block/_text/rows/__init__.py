"""Boards written a row on each line: the judge format, bare rows and sheets."""
