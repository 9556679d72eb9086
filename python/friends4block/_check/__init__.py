"""Tests a solution. The work flows one way: languages, run, search, explain, report."""
