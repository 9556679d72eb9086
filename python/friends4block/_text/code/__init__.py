"""Boards written as code: literals, assignments and calls. None of it is ever run."""
