"""Loads solution files, and each back end, into this process."""

import atexit
import functools
import importlib.util
import os
import runpy
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

import friends4block


def load_solution(path):
    return runpy.run_path(str(path))["solution"]


@functools.cache
def load_backend(name):
    """The whole package on one back end. The choice is made on import, so this imports a copy."""
    if name == friends4block.backend():
        return friends4block
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    copy = shutil.copytree(Path(friends4block.__file__).parent, Path(folder, "copy"))
    spec = importlib.util.spec_from_file_location(f"friends4block_{name}", copy / "__init__.py")
    package = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with mock.patch.dict(os.environ, FRIENDS4BLOCK_BACKEND=name):
        spec.loader.exec_module(package)
    assert package.backend() == name
    return package
