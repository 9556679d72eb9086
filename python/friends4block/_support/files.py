"""Writes files whole or not at all."""

import contextlib
import errno
import os
import shutil
from collections.abc import Mapping
from pathlib import Path


def write_all(texts: Mapping[Path, str | bytes]) -> None:
    """Writes every text beside its file first, and only then puts them all in place."""
    parts: dict[Path, Path] = {}
    try:
        for path, text in texts.items():
            target = Path(os.path.realpath(path))
            part = parts[target] = target.with_name(f".{os.urandom(8).hex()}.part")
            try:
                refuse_unwritable(target)
                with part.open("xb") as file:
                    file.write(text.encode() if isinstance(text, str) else text)
                with contextlib.suppress(FileNotFoundError):
                    shutil.copymode(target, part)
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from None
        try:
            _put_in_place(parts)
        except (KeyboardInterrupt, SystemExit):
            _put_in_place(parts)  # stopping now could part a case from its answer
            raise
    finally:
        for part in parts.values():
            with contextlib.suppress(OSError):
                part.unlink()


def _put_in_place(parts: Mapping[Path, Path]) -> None:
    for target, part in parts.items():
        if part.exists():
            part.replace(target)


def refuse_unwritable(target: Path) -> None:
    """Renaming would replace some of these without a word."""
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), str(target))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", str(target))
    if target.exists():
        target.open("r+b").close()  # which also fails on Windows while Excel has it open
    elif not os.access(target.parent, os.W_OK):
        cause = errno.EACCES if target.parent.exists() else errno.ENOENT
        raise OSError(cause, os.strerror(cause), str(target))
