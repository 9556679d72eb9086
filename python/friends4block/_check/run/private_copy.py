"""A copy of an author's files, in which their code can write without harm."""

import os
import shutil
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from ..languages.language import write_text
from ..model import SourceFile, is_a_shortage

# A file as large as a video is left out. A copy for each board would take too long, and through a
# link the solution could write to it.
_MOST_BYTES_COPIED = 16 << 20


def make_private_copy(source: SourceFile, texts: Mapping[PurePosixPath, str], top: Path) -> Path:
    """Fills `top`, and gives the folder within it in which the solution runs."""
    own_folder = top / source.path.parent
    own_folder.mkdir(parents=True, exist_ok=True)
    all_texts = {helper.path: helper.text for helper in source.helpers} | dict(texts)
    for path, text in all_texts.items():
        _if_possible(partial(write_text, top / path, text))
    for path, real in source.other_files.items():
        if path not in all_texts:
            _if_possible(partial(_copy, real, top / path))
    return own_folder


def _copy(real: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if real.is_file() and real.stat().st_size <= _MOST_BYTES_COPIED:
        shutil.copyfile(real, target)
    elif real.name == "node_modules":
        target.symlink_to(os.path.abspath(real), target_is_directory=True)


def _if_possible(make_a_file: Callable[[], None]) -> None:
    """A file that cannot be read, or named on this system, is left out. Few solutions need it."""
    try:
        make_a_file()
    except OSError as error:
        if is_a_shortage(error):
            raise
