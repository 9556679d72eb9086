"""Splits a table of tests between `tests/run` and `tests/run --all`."""

import pytest


def sweep(rows, is_quick):
    """The rows as parameters. Those that are not quick run only with `--all`."""
    return [
        pytest.param(
            *(row if isinstance(row, tuple) else [row]),
            marks=[] if is_quick(row) else [pytest.mark.wide],
        )
        for row in rows
    ]
