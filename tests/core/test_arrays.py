"""An array gives the answer, or the error, of its list form."""

import collections
import ctypes

import numpy as np
import pandas as pd
import pytest
from hypothesis import given

import friends4block as fb
from support.boards import FIRST, UNICODE, boards, size
from support.entries import everywhere, outcome, refused
from support.process import python

INTEGERS = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">u2", ">i4", ">i8"]
CODES = np.array([[ord(cell) for cell in row] for row in FIRST])


def unaligned(array):
    room = np.empty(array.nbytes + 1, "u1")[1:].view(array.dtype).reshape(array.shape)
    room[...] = array
    return room


def layouts(array):
    """The same values, laid out in memory in every way."""
    yield array
    yield np.asfortranarray(array)
    yield np.flip(np.flip(array).copy())
    yield np.repeat(array, 2, axis=-1)[..., ::2]
    yield np.repeat(array, 2, axis=0)[::2]
    yield np.concatenate([array, array], axis=-1)[..., : array.shape[-1]]
    if array.dtype.kind in "iuSU":
        yield unaligned(array)
        yield array.astype(array.dtype.newbyteorder())


def stacks(array):
    yield from layouts(np.stack([array] * 3))
    yield np.broadcast_to(array, (3, *array.shape))


def as_its_list_form(array, m, n):
    expected = outcome(lambda: fb.solution(m, n, array.tolist()))
    assert everywhere(array, m, n, stacks) == expected
    for layout in layouts(array):
        assert outcome(lambda: fb.solution(m, n, layout)) == expected  # noqa: B023
    return expected


@pytest.mark.parametrize("dtype", INTEGERS)
def test_integers(dtype):
    limits, ranks = np.iinfo(dtype), CODES - 65
    extremes = [limits.min, limits.max, limits.min + 1, limits.max - 1, limits.max // 2, 46]
    top_byte = [rank << (limits.bits - 8) for rank in range(6)]
    for blocks in (range(6), range(65, 71), extremes, top_byte):
        assert as_its_list_form(np.array(blocks, dtype)[ranks], 4, 5) == 14


@pytest.mark.parametrize("dtype", ["S", "U", "U9", "S9", object, np.dtypes.StringDType()])
def test_strings(dtype):
    for end in ("", "\n", " \r\n"):
        rows = [row + end for row in FIRST]
        assert as_its_list_form(np.array(rows, dtype), 4, 5) == 14
        assert as_its_list_form(np.array([list(row) for row in rows], dtype), 4, 5) == 14


@given(boards(UNICODE, smallest=1, largest=40))
def test_any_characters(rows):
    as_its_list_form(np.array(rows), *size(rows))
    as_its_list_form(np.array([list(row) for row in rows]), *size(rows))


@pytest.mark.parametrize("dtype", ["S", "U", object])
@pytest.mark.parametrize(
    "board",
    [
        ["AB", "A"],
        ["AB", "ABC"],
        ["AB", "AB C"],
        ["AB", "\0B"],
        ["AB", "A@"],
        ["AB", "A."],
        [["A", "B"], ["A", ""]],
        [["A", "B"], ["A", " "]],
        [["A", "B"], ["A", "BC"]],
    ],
)
def test_errors(board, dtype):
    assert as_its_list_form(np.array(board, dtype), 2, 2)[0] is fb.BoardError


def test_odd_arrays(tmp_path):
    assert as_its_list_form(CODES == 65, 4, 5) == everywhere(list(CODES == 65), 4, 5) == 20
    assert as_its_list_form(np.arange(256, dtype="u1").reshape(16, 16), 16, 16)[2:4] == (15, 15)
    assert (
        as_its_list_form(np.empty((3, 0), int), 3, 0)
        == everywhere(np.empty((0, 3), int), 0, 3)
        == 0
    )
    assert "no character at all" in refused(np.full((2, 2), 0x110000, "u4").view("U1"), 2, 2)[2]
    assert everywhere(list(CODES), 4, 5) == everywhere(np.ma.array(CODES, mask=False), 4, 5) == 14
    assert fb.solution(np.int64(4), np.uint8(5), CODES) == 14
    np.save(tmp_path / "boards.npy", np.stack([CODES] * 3))
    assert fb.solve_many(np.load(tmp_path / "boards.npy", mmap_mode="r")).tolist() == [14] * 3
    with pytest.raises(fb.BoardError, match="look swapped"):
        fb.solution(4, 5, CODES.T)


def test_buffers_without_numpy():
    data = "".join(FIRST).encode()
    assert everywhere(memoryview(data).cast("B", (4, 5)), 4, 5) == 14
    assert everywhere((ctypes.c_char * 5 * 4).from_buffer_copy(data), 4, 5) == 14
    assert fb.solve_many(memoryview(data * 3).cast("c", (3, 4, 5))) == [14] * 3


def test_a_data_frame_is_its_values():
    letters = pd.DataFrame([list(row) for row in FIRST], columns=list("VWXYZ"), index=[9, 8, 7, 6])
    for frame in (letters, letters.astype("category"), pd.DataFrame(CODES), pd.Series(FIRST)[::1]):
        assert everywhere(frame, 4, 5) == 14
    assert fb.solve_many(pd.Series([FIRST, FIRST], index=[5, 3])) == [14, 14]
    with pytest.raises(TypeError, match=r"for one board, that is \[board\]"):
        fb.solve_many(letters)


@pytest.mark.parametrize("dtype", ["u1", "U1", object])
@pytest.mark.parametrize("count", [0, 2])
def test_an_array_in_gives_an_int64_array_out(dtype, count):
    answers = fb.solve_many(np.ones((count, 2, 2), dtype))
    assert (type(answers), answers.dtype, answers.tolist()) == (np.ndarray, np.int64, [4] * count)


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8", "c16", "M8[s]"])
def test_floats_and_the_like_are_refused(dtype):
    message = refused(CODES.astype(dtype), 4, 5, TypeError, stacks)[2]
    assert message.startswith("board[0][0] has type")


def test_a_masked_cell_is_refused():
    masked = np.ma.array(CODES)
    masked[2, 3] = np.ma.masked
    for board in (masked, list(masked)):
        *place, message = refused(board, 4, 5, stack=lambda _: [np.ma.stack([masked] * 3)])
        assert (place, message[:21]) == ([2, 3], "board[2][3] is masked")


def test_arrays_of_the_wrong_rank_are_refused():
    for array in (np.array(1), CODES[0], np.stack([CODES] * 2)):
        with pytest.raises(TypeError):
            fb.solution(len(array) if array.ndim else 1, 5, array)
    for array in (np.array(1), CODES, np.ones((2, 2, 2, 2), int)):
        with pytest.raises(TypeError):
            fb.solve_many(array)


def test_absurd_shapes_are_refused_at_once():
    script = """
        import numpy as np
        for one in (np.uint8(1), np.array("A", object), np.array("A", np.dtypes.StringDType())):
            for shape in [(2**40, 2, 2), (2**28, 30, 30), (2**40, 0, 0), (2, 2**28, 2**28)]:
                try:
                    fb.solve_many(np.broadcast_to(one, shape))
                except fb.BoardError as error:
                    print("limit" in str(error))
            try:
                fb.solution(2, 2, np.broadcast_to(one, (2**29, 2**29)))
            except fb.BoardError as error:
                print("limit" in str(error))
    """
    assert python(script, timeout=30).split() == ["True"] * 15


def test_the_first_bad_board_is_blamed_though_a_later_one_is_masked():
    boards = np.ma.array(np.full((3, 2, 2), "A"))
    boards[1, 1, 1], boards[2, 0, 0] = "@", np.ma.masked
    assert outcome(lambda: fb.solve_many(boards))[:4] == (fb.BoardError, 1, 1, 1)


def test_an_arrow_table_is_read_by_its_rows():
    pa = pytest.importorskip("pyarrow", reason="pyarrow is only in the dev group")
    rows = ["1212", "2111", "1221", "1221"]
    for cell in int, str:
        table = pa.table({str(x): [cell(row[x]) for row in rows] for x in range(4)})
        assert everywhere(table, 4, 4) == everywhere(table.to_batches()[0], 4, 4) == 8
    assert everywhere(pa.array(FIRST), 4, 5) == everywhere(pa.chunked_array([FIRST]), 4, 5) == 14
    assert "board[1] has type NoneType" in refused(pa.array(["AA", None]), 2, 2, TypeError)[2]
    with pytest.raises(TypeError, match="for one board"):
        fb.solve_many(table)


def test_a_table_with_no_array_is_refused():
    class Columns(collections.UserList):
        column_names = ("a", "b")

    assert refused(Columns(["AB", "AB"]), 2, 2, TypeError)[2].startswith("board has type Columns")


def test_a_tensor_is_its_array():
    class Tensor:
        def __init__(self, values):
            self.values = values

        def __array__(self):
            return np.array(self.values)

    assert everywhere(Tensor(CODES), 4, 5) == 14
    assert fb.solve_many(Tensor([CODES] * 2)) == [14, 14]
    assert "gives no array of cells" in refused(Tensor([[1], [1, 2]]), 2, 2, TypeError)[2]


@pytest.mark.parametrize("dtype", ["f8", "c16"])
def test_a_view_of_floats_is_refused(dtype):
    view = memoryview(CODES.astype(dtype))
    for board in view, [memoryview(row) for row in CODES.astype(dtype)]:
        assert " has type " in refused(board, 4, 5, TypeError)[2]
    with pytest.raises(TypeError, match=" has type "):
        fb.solve_many(memoryview(np.ones((2, 2, 2), dtype)))
