"""No load leaves its row or its array, at either end."""

import pytest

import friends4block as fb
from support.process import python, unix_only

pytestmark = [
    unix_only,
    pytest.mark.parametrize("side", ["start", "end"]),
    pytest.mark.parametrize("name", fb.backends()),
]


def survives(script, name, side):
    script = f"""
        import os
        from support.guard import Guarded
        guarded = Guarded({side!r})
        {script}
        print("read", flush=True)
        os._exit(0)
    """
    return python(script, env={"FRIENDS4BLOCK_BACKEND": name}) == "read"


def test_rows(name, side):
    script = """
        for width in [*range(1, 35), 63, 64, 65]:
            for row in ["A" * width, b"A" * width]:
                row = guarded.copy_of(row)
                for height in [3, 12, 30, 40]:
                    answer = height * width if width > 1 else 0
                    assert fb.solution(height, width, [row] * height) == answer
                    assert fb.solve_many([[row] * height]) == [answer]
                for first in ["A" * 32, b"A" * 32]:
                    try:
                        found = fb.solution(2, 32, [first, row])
                    except fb.BoardError:
                        found = None
                    assert found == (64 if width == 32 else None)
    """
    assert survives(script, name, side)


def test_wide_rows_and_cells(name, side):
    script = """
        for letter in "#é가😀":
            for width in [*range(2, 35), 63, 64, 65]:
                row, cell = guarded.copy_of(letter * width), guarded.copy_of(letter)
                assert fb.solution(3, width, [row] * 3) == 3 * width
                assert fb.solution(3, width, [[cell] * width] * 3) == 3 * width
    """
    assert survives(script, name, side)


def test_one_array(name, side):
    script = """
        for code, item in [("B", 1), ("H", 2), ("I", 4), ("Q", 8)]:
            for width in range(2, 70):
                view = guarded.view(3 * width * item)
                assert fb.solution(3, width, view.cast(code, (3, width))) == 3 * width
    """
    assert survives(script, name, side)


def test_an_array_of_boards(name, side):
    script = """
        import numpy as np
        for height in [2, 8, 9, 17, 32]:
            for width in range(2, 35):
                for count in [1, 2, 12]:
                    cells = np.frombuffer(guarded.view(count * height * width), np.uint8)
                    boards = cells.reshape(count, height, width)
                    for view in [boards, boards[::-1], boards[:, ::-1]]:
                        assert fb.solve_many(view).tolist() == [height * width] * count
    """
    assert survives(script, name, side)


def test_the_judge_format(name, side):
    script = """
        for height in [2, 9, 17]:
            for width in range(2, 35):
                size = b"%d %d\\n" % (height, width)
                case = size + (b"A" * width + b"\\n") * height
                answers, _, _ = fb._core.solve_run(guarded.copy_of(case * 9), True)
                assert answers == [height * width] * 9
    """
    assert survives(script, name, side)
