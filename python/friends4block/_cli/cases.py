"""`friends4block cases`."""

import os
from pathlib import Path

from .._support.files import write_all
from .._support.words import count as count_of
from .._text.rows.judge import judge_format
from ..cases._compact import compact
from .console import FINE, Unusable, complain


def run(folder: str, seed: int, count: int, ext: str, force: bool) -> int:
    if not folder:
        raise Unusable("the name of the folder is empty; write . for the current one")
    try:
        cases = compact(seed, count)
    except ValueError as error:
        raise Unusable(str(error)) from None
    texts = {}
    digits = max(3, len(str(count)))
    for number, (board, answer) in enumerate(cases, 1):
        # The answer goes first, as a judge may pass a case that has none.
        texts[Path(folder, f"{number:0{digits}}.{ext}")] = f"{answer}\n"
        texts[Path(folder, f"{number:0{digits}}.in")] = judge_format(board)
    if not force and (taken := [path for path in texts if os.path.lexists(path)]):
        raise Unusable(f"{min(taken)} exists, so nothing was written; --force replaces such files")
    Path(folder).mkdir(parents=True, exist_ok=True)
    write_all(texts)
    complain(f"wrote {count_of(count, 'case')} to {folder}")
    return FINE
