"""Boards and cases written a line at a time: the judge format, bare rows, sheets and records."""
