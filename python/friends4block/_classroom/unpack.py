"""Lists the files in folders and zips, and unpacks the zips into a temporary folder."""

import functools
import os
import re
import shutil
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .._check.model import CannotRun, is_a_shortage, suffix_of
from .._check.sentences import Fact, Refusal
from .._core import Decoder

_MOST_ENTRIES = 10_000
_MOST_BYTES = 1 << 30
_MOST_NESTED = 4
_LITTER = re.compile(
    r"(?i)\..*|~\$.*|__MACOSX|__pycache__|node_modules|site-packages|venv|Thumbs\.db|desktop\.ini",
    re.DOTALL,
)
_NOT_ON_WINDOWS = re.compile(r'(?i)[<>:"/\\|?*\0-\37]|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)')
_ENCRYPTED = 0x1
_UTF8 = 0x800
# The extra field in which an entry may have its true name.
_UNICODE_PATH = 0x7075
_HANGUL = re.compile("[가-힣]")
OTHER_ARCHIVES = {".7z", ".alz", ".bz2", ".egg", ".gz", ".rar", ".tar", ".tgz", ".xz"}


class _Member(NamedTuple):
    """A file that is still in its zip."""

    info: zipfile.ZipInfo
    inside: tuple[str, ...]


@dataclass(eq=False)
class Entry:
    # What the user knows it by.
    name: str
    # The folders above it, with each zip as a folder, and then its own name, or "" for a folder.
    parts: tuple[str, ...]
    # Where it can be read, or why it cannot.
    place: Path | Fact
    member: _Member | None = None


def safe_name(name: str) -> str:
    return _NOT_ON_WINDOWS.sub("_", name)


def natural(name: str) -> str:
    """A key that puts 2 before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name)


class Unpacker:
    """Only zips inside zips are unpacked before the limits are known to hold."""

    def __init__(self, new_folder: Callable[[], Path], ours: Collection[Path]) -> None:
        self._new_folder = new_folder
        self._ours = ours
        self._entries = 0
        self._bytes = 0
        # The path that is being listed, as the user gave it.
        self._given = ""
        # Where each zip that has been listed is unpacked.
        self._folders: dict[Path, Path] = {}

    def entries(self, names: list[str]) -> list[Entry]:
        """What these folders, zips and files hold."""
        listed = [entry for name in names for entry in self._listed(name)]
        # A student's own zip may lie between the members of another.
        opened = functools.lru_cache(_MOST_NESTED + 1)(zipfile.ZipFile)

        def on_disk(entry: Entry) -> Entry:
            if not (entry.member and isinstance(entry.place, Path)):
                return entry
            target = self._folders[entry.place].joinpath(*map(safe_name, entry.member.inside))
            place = self._unpacked(opened(entry.place), entry.member.info, entry.name, target)
            return Entry(entry.name, entry.parts, place)

        return [on_disk(entry) for entry in listed]

    def _listed(self, name: str) -> list[Entry]:
        parts = tuple(unicodedata.normalize("NFC", p) for p in Path(os.path.abspath(name)).parts)
        self._given = name
        entries = self._walk(Entry(name, parts, Path(name)), 0)
        return sorted(entries, key=lambda entry: [*map(natural, entry.parts)])

    def _count(self, entries: int, size: int = 0) -> None:
        self._entries += entries
        self._bytes += size
        if self._entries > _MOST_ENTRIES:
            raise CannotRun(Refusal.TOO_MANY_ENTRIES(name=self._given))
        if self._bytes > _MOST_BYTES:
            raise CannotRun(Refusal.TOO_MUCH_UNPACKED(name=self._given))

    def _walk(self, entry: Entry, depth: int) -> Iterator[Entry]:
        name = entry.name
        parts = entry.parts
        place = entry.place
        if isinstance(place, Path) and os.path.isdir(place):
            yield from self._in_folder(entry, place)
        elif isinstance(place, Path) and name.lower().endswith(".zip"):
            yield from self._in_zip(Entry(name, (*parts[:-1], parts[-1][:-4]), place), place, depth)
        else:
            yield entry

    def _in_folder(self, top: Entry, folder: Path) -> Iterator[Entry]:
        folders = [(top, folder)]
        for outer, folder in folders:
            name, parts = outer.name, outer.parts
            try:
                paths = [path for path in folder.iterdir() if not _LITTER.fullmatch(path.name)]
            except OSError as error:
                if is_a_shortage(error):
                    raise
                yield Entry(name, (*parts, ""), Refusal.UNREADABLE(name=name, cause=error.strerror))
                continue
            self._count(len(paths))
            yield Entry(name, (*parts, ""), folder)
            for path in paths:
                own = unicodedata.normalize("NFC", path.name)
                entry = Entry(os.path.join(name, path.name), (*parts, own), path)
                if (real := Path(os.path.realpath(path))) in self._ours:
                    continue
                if not os.path.isdir(path):
                    yield from self._walk(entry, 0)
                elif not folder.resolve().is_relative_to(real):  # a link may lead back up
                    folders.append((entry, path))

    def _in_zip(self, top: Entry, path: Path, depth: int) -> Iterator[Entry]:
        if depth == _MOST_NESTED:
            yield Entry(top.name, (*top.parts, ""), Refusal.TOO_DEEP(name=top.name))
            return
        try:
            if path.exists() and not path.is_file():
                raise zipfile.BadZipFile("not a regular file")
            archive = zipfile.ZipFile(path)
        except Exception as error:  # a damaged zip raises errors of many kinds
            if is_a_shortage(error):
                raise
            cause = getattr(error, "strerror", None) or str(error)
            yield Entry(top.name, (*top.parts, ""), Refusal.BAD_ZIP(name=top.name, cause=cause))
            return
        with archive:
            members = archive.infolist()
            sizes = [m.file_size for m in members if not _litter_in(_split(m.filename))]
            self._count(len(sizes), sum(sizes))
            yield Entry(top.name, (*top.parts, ""), path)
            self._folders[path] = self._new_folder()
            for member, written in zip(members, _names_of(members), strict=True):
                inside = _split(written)
                for litter in _litter_in(inside)[:1]:  # it still shows that its folder is there
                    inside = (*inside[: inside.index(litter)], "")
                name = "/".join([top.name, *inside]).rstrip("/")
                parts = (*top.parts, *inside)
                own = inside[-1]
                if own.lower().endswith(".zip"):
                    place = self._unpacked(archive, member, name, self._new_folder() / "inner.zip")
                    yield from self._walk(Entry(name, parts, place), depth + 1)
                else:
                    yield Entry(name, parts, path, _Member(member, inside) if own else None)

    def _unpacked(
        self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, target: Path
    ) -> Path | Fact:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            file = target.open("xb")
        except (OSError, ValueError, RecursionError):
            # The name is taken, or is too long or too deep for the disk.
            file = (target := self._new_folder() / f"file{suffix_of(name)[:9]}").open("xb")
        try:
            with file, archive.open(member) as data:
                shutil.copyfileobj(data, file)
        except Exception as error:
            if is_a_shortage(error):
                raise
            cause = "encrypted" if member.flag_bits & _ENCRYPTED else str(error)
            return Refusal.BAD_ZIP(name=name, cause=cause)
        return target


def _split(name: str) -> tuple[str, ...]:
    *folders, own = re.split(r"[/\\]", name)
    return (*(part for part in folders if part not in ("", ".", "..")), own)


def _litter_in(parts: tuple[str, ...]) -> list[str]:
    return [*filter(_LITTER.fullmatch, parts)]


def _names_of(members: list[zipfile.ZipInfo]) -> Iterator[str]:
    """Windows and macOS do not flag their names, which `zipfile` then reads as CP437."""
    unflagged = [member for member in members if not member.flag_bits & _UTF8]
    raw = {member: member.orig_filename.encode("cp437") for member in unflagged}
    # One short name says too little about its encoding.
    all_names = _text(b"\n".join(name.replace(b"\n", b" ") for name in raw.values()))
    in_company = dict(zip(unflagged, all_names.split("\n"), strict=False))
    for member in members:
        readings = [member.orig_filename]
        if member in raw:
            true_name = _unicode_path(member, raw[member])
            readings = (
                [true_name] if true_name else [_text(raw[member]), in_company.get(member, "")]
            )
        readings = [unicodedata.normalize("NFC", name) for name in readings]
        # A short name in CP949 can pass for UTF-8, but then it has no Hangul.
        name = next(filter(_HANGUL.search, readings), readings[0])
        # Two names that cannot be read must not become one.
        yield member.orig_filename if "\ufffd" in name else name


def _unicode_path(member: zipfile.ZipInfo, raw_name: bytes) -> str:
    """It holds a checksum of the plain name, which shows if that was changed afterwards."""
    fields = member.extra
    start = struct.pack("<BI", 1, zlib.crc32(raw_name))
    while len(fields) >= 4:
        kind, length = struct.unpack_from("<HH", fields)
        content = fields[4 : 4 + length]
        if kind == _UNICODE_PATH and content.startswith(start):
            return content.removeprefix(start).decode(errors="replace")
        fields = fields[4 + length :]
    return ""


def _text(data: bytes) -> str:
    return Decoder().decode(data, is_last=True)
