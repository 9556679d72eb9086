"""A class: what it handed in, what it is graded on, its marks and its feedback."""
