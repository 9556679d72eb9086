"""One author's files: which of them are solutions, and which helpers each needs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath

from ..model import CannotRun, SourceFile, is_a_shortage, suffix_of
from . import language_of, language_with
from .language import Language
from .reading import read_code

_QUOTED = re.compile(r"""(["'`])([^"'`\n]{1,200})\1""")


class Folder:
    def __init__(self, files: Mapping[PurePosixPath, Path]) -> None:
        """For each path within the folder, `files` has where that file really is."""
        self._files = files
        self._read: dict[PurePosixPath, SourceFile | None] = {}

    def solution(self, source: SourceFile) -> SourceFile:
        """A file of this folder, with all that it needs to run."""
        source = source._replace(helpers=self.helpers_of(source))
        others = {path: real for path, real in self._files.items() if path != source.path}
        others |= self._data_from_above(source)
        return source._replace(other_files=others, reads_input=_is_a_program(source))

    def _data_from_above(self, source: SourceFile) -> dict[PurePosixPath, Path]:
        """It runs in its own folder, but an IDE may have run it in one above, where its data is."""
        found = {}
        for quoted in quoted_strings(source, *source.helpers):
            places = [folder / quoted for folder in source.path.parents]
            present = [place for place in places if place in self._files]
            if present and present[0] != places[0]:
                found[places[0]] = self._files[present[0]]
        return found

    def helpers_of(self, source: SourceFile) -> tuple[SourceFile, ...]:
        """What it imports, directly or not."""
        language = language_of(source)
        found = {file.path: file for file in (source, *source.helpers)}
        pending = list(found.values())
        while pending:
            importer = pending.pop()
            for name in sorted(language.imports(importer)):
                for helper in _nearest(self._providers[language, name], importer, name):
                    if helper.path not in found:
                        found[helper.path] = helper
                        pending.append(helper)
        del found[source.path]
        return tuple(found.values())

    def main_files(self, paths: Iterable[PurePosixPath]) -> set[PurePosixPath]:
        """Those of these files that are solutions, rather than their helpers or their tests."""
        paths = set(paths)
        broken = {path for path in paths if self.code(path) is None}
        sources = [self.solution(code) for path in paths if (code := self.code(path))]
        defining = _outermost([one for one in sources if language_of(one).defines_solution(one)])
        # What imports one of those only calls it, as a test or a `main` does.
        unrelated = [one for one in _outermost(sources) if not _uses_any(one, defining)]
        mains = defining + [one for one in unrelated if _is_runnable(one)]
        return broken | {one.path for one in mains or unrelated or sources}

    def code(self, path: PurePosixPath) -> SourceFile | None:
        """None if it cannot be read."""
        if path not in self._read:
            self._read[path] = code_or_none(self._files[path], path)
        return self._read[path]

    @cached_property
    def _providers(self) -> dict[tuple[Language, str], list[SourceFile]]:
        providers = defaultdict(list)
        for path in self._files:
            language = language_with(suffix_of(path.name))
            if language and (code := self.code(path)):
                for name in language.provides(code):
                    providers[language, name].append(code)
        return providers


def quoted_strings(*sources: SourceFile) -> set[str]:
    """Any of them may be the name of a file."""
    return {found[2] for source in sources for found in _QUOTED.finditer(source.text)}


def code_or_none(file: Path, path: PurePosixPath) -> SourceFile | None:
    try:
        return read_code(file, path, path.name)
    except (CannotRun, OSError) as error:
        if is_a_shortage(error):
            raise
        return None


def _nearest(providers: list[SourceFile], importer: SourceFile, name: str) -> list[SourceFile]:
    """An old version may provide the same name, from another folder or under another file name."""

    def nearness(provider: SourceFile) -> tuple[int, int, bool]:
        shared_folders = set(provider.path.parents) & set(importer.path.parents)
        return len(shared_folders), -len(provider.path.parts), name.endswith(provider.stem)

    best = max(map(nearness, providers), default=None)
    return [provider for provider in providers if nearness(provider) == best]


def _outermost(sources: list[SourceFile]) -> list[SourceFile]:
    """Those that none of the others imports. Two that import each other both stay."""
    imports = {(one.path, helper.path) for one in sources for helper in one.helpers}
    paths = {one.path for one in sources}
    inner = {used for user, used in imports if used in paths and (used, user) not in imports}
    return [one for one in sources if one.path not in inner]


def _uses_any(source: SourceFile, others: list[SourceFile]) -> bool:
    used = {file.path for file in (source, *source.helpers)}
    return any(other.path in used for other in others)


def _is_runnable(source: SourceFile) -> bool:
    language = language_of(source)
    if source.reads_input:
        return language.has_main(source)
    return language.imports_solution(source)


def _is_a_program(source: SourceFile) -> bool:
    """Whether it reads standard input, and has no `solution` that could be called instead."""
    language = language_of(source)
    if source.cells or not any(map(language.reads_input, (source, *source.helpers))):
        return False
    return not (language.defines_solution(source) or language.imports_solution(source))
