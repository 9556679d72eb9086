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

ALL_BACKENDS = ("avx512", "avx2", "portable")


def load_solution(path):
    return runpy.run_path(str(path))["solution"]


@functools.cache
def load_backend(name):
    """The whole package on one back end. The choice is made on import, so this imports a copy."""
    if name == friends4block.backend():
        return friends4block
    return load_copy(Path(friends4block.__file__).parent, name)


def load_copy(package_folder, backend):
    """A package of its own, from the files in that folder."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    copy = shutil.copytree(package_folder, folder / "copy")
    name = f"friends4block_{folder.name}"
    spec = importlib.util.spec_from_file_location(name, copy / "__init__.py")
    package = sys.modules[name] = importlib.util.module_from_spec(spec)
    with mock.patch.dict(os.environ, FRIENDS4BLOCK_BACKEND=backend):
        spec.loader.exec_module(package)
    assert package.backend() == backend
    return package
