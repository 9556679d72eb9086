"""The choice of a back end."""

import os
import subprocess
import sys
import sysconfig

import pytest

import friends4block as fb
from support.process import python, unix_only


def test_the_fastest_is_the_default():
    assert fb.backends() in [("avx2", "portable"), ("portable",)]
    assert python("print(fb.backend())", env={"FRIENDS4BLOCK_BACKEND": ""}) == fb.backends()[0]


@pytest.mark.parametrize("name", fb.backends())
def test_the_variable_forces_one(name):
    assert python("print(fb.backend())", env={"FRIENDS4BLOCK_BACKEND": name}) == name


def test_an_unknown_one_fails_the_import():
    done = subprocess.run(
        [sys.executable, "-c", "import friends4block"],
        env={**os.environ, "FRIENDS4BLOCK_BACKEND": "gpu"},
        capture_output=True,
        text=True,
    )
    assert (
        'ImportError: FRIENDS4BLOCK_BACKEND is "gpu", but there is no such back end' in done.stderr
    )
    assert "portable" in done.stderr


@unix_only
@pytest.mark.parametrize("name", fb.backends())
def test_rows_that_end_at_a_guard_page(name):
    script = """
        from support.guard import Guarded
        guarded = Guarded()
        for width in [*range(1, 35), 63, 64, 65]:
            for row in ["A" * width, b"A" * width]:
                last = guarded.copy_of(row)
                assert fb.solution(3, width, [last] * 3) == (3 * width if width > 1 else 0)
                assert fb.solution(40, width, [last] * 40) == (40 * width if width > 1 else 0)
                try:
                    found = fb.solution(2, 32, ["A" * 32, last])
                except fb.BoardError:
                    found = None
                assert found == (64 if width == 32 else None)
        print("read")
        sys.stdout.flush()
        import os; os._exit(0)
    """
    assert python(script, env={"FRIENDS4BLOCK_BACKEND": name}) == "read"


def test_strings_are_read_in_place_on_this_python():
    # Without that all answers are right, but slow.
    is_unknown = sys.platform == "win32" and sysconfig.get_config_var("Py_GIL_DISABLED")
    assert bool(is_unknown) != fb._core.READS_STRINGS_IN_PLACE
