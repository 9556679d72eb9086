"""Folders, and zips as people make them."""

import io
import tempfile
import zipfile
from pathlib import Path

from friends4block._classroom.handin import handed_in
from friends4block._classroom.unpack import Unpacker


def save(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def hand_in(*names, student=None):
    """What `grade` makes of these paths. Zips are unpacked beside the current folder."""
    entries = Unpacker(lambda: Path(tempfile.mkdtemp(dir=Path.cwd().parent)), set()).entries(names)
    return handed_in(entries, list(names), student)


def zipped(files, encoding=None):
    """A zip of (name, content) pairs. With `encoding`, its names have no UTF-8 flag."""
    names = {}
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for k, (name, content) in enumerate(files.items() if isinstance(files, dict) else files):
            if encoding:  # `zipfile` flags every name but one in ASCII, which we replace afterwards
                wanted = name.encode(encoding)
                names[name := str(k).rjust(len(wanted), "~")] = wanted
            archive.writestr(name, content)
    whole = data.getvalue()
    for stand_in, wanted in names.items():
        whole = whole.replace(stand_in.encode(), wanted)
    return whole
