"""The choice of a back end."""

import os
import subprocess
import sys
import sysconfig

import pytest

import friends4block as fb
from support.loading import ALL_BACKENDS
from support.process import python


def test_the_fastest_is_the_default():
    assert fb.backends() in [ALL_BACKENDS, ALL_BACKENDS[1:], ALL_BACKENDS[2:]]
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


def test_strings_are_read_in_place_on_this_python():
    # Without that all answers are right, but slow.
    is_unknown = sys.platform == "win32" and sysconfig.get_config_var("Py_GIL_DISABLED")
    assert bool(is_unknown) != fb._core.READS_STRINGS_IN_PLACE
