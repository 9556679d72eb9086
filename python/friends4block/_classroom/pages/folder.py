"""The folder of reports, in which only our own pages may be replaced or removed.

A page ends in a seal: its student, and a hash of its name and text. So one that has been edited or
renamed is no longer ours.
"""

import contextlib
import hashlib
import re
from pathlib import Path
from urllib.parse import quote

from ..._support.files import write_all
from ..unpack import safe_name

_SEAL = re.compile(r"<!-- friends4block (?P<student>\S*) (?P<hash>[0-9a-f]{64}) -->\n\Z")
_LONGEST_NAME = 60
_LARGEST_PAGE = 8 << 20
# The index is nobody's.
NOBODY = ""


class ReportFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        files = list(path.iterdir())
        self._students_of = {
            file.name: _student_of(file) for file in files if file.suffix == ".html"
        }
        # Names count as equal whatever their case, as they do on Windows and macOS.
        self._present = {file.name.casefold(): file.name for file in files}
        self._given: set[str] = set()

    def name_for(self, title: str, student: str) -> str:
        """The first that is free, or that holds this student's page from an earlier run."""
        visible = "".join(letter if letter.isprintable() else "_" for letter in title)
        stem = safe_name(visible.replace("(", "[").replace(")", "]"))[:_LONGEST_NAME]
        name = f"{stem}.html"
        number = 1
        while not self._is_free(name, student):
            number += 1
            name = f"{stem} ({number}).html"
        self._given.add(name.casefold())
        return name

    def _is_free(self, name: str, student: str) -> bool:
        present = self._present.get(name.casefold())
        is_ours = present == name and self._students_of.get(name) == _in_a_seal(student)
        return name.casefold() not in self._given and (present is None or is_ours)

    def write(self, name: str, student: str, page: str) -> None:
        seal = f"<!-- friends4block {_in_a_seal(student)} {_hash(name, page)} -->\n"
        write_all({self.path / name: page + seal})

    def remove_outdated(self, students: set[str]) -> None:
        """The earlier pages of these students that this run has no use for."""
        graded = set(map(_in_a_seal, students))
        for name, student in self._students_of.items():
            if student in graded and name.casefold() not in self._given:
                (self.path / name).unlink(missing_ok=True)


def _in_a_seal(student: str) -> str:
    return quote(student, errors="replace").replace("-", "%2D")


def _hash(name: str, page: str) -> str:
    return hashlib.sha256(f"{name}\n{page}".encode(errors="replace")).hexdigest()


def _student_of(file: Path) -> str | None:
    """None unless it is a page of ours, just as we wrote it."""
    with contextlib.suppress(OSError, UnicodeError):
        if file.is_file() and file.stat().st_size <= _LARGEST_PAGE:
            text = file.read_bytes().decode()
            seal = _SEAL.search(text, max(0, text.rfind("<!--")))
            if seal and seal["hash"] == _hash(file.name, text[: seal.start()]):
                return seal["student"]
    return None
