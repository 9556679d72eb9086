"""A Python bundle holds the text of each variant, and runs it anew for each board."""

from ...languages.language import FUEL, VARIANT
from ...languages.python import statements
from ...model import SourceFile
from .bundler import Bundler


class PythonBundler(Bundler):
    tick = "_fuel.__next__()"
    trap = "raise GeneratorExit"

    def editable_part(self, source: SourceFile) -> str:
        return statements.without_demos(source)

    def join(self, source: SourceFile, callee: str, variants: dict[int, str]) -> str:
        start = f"""import os
VARIANTS = {variants!r}
def run_the_variant():
    fuel = iter(range(int(os.environ["{FUEL}"])))
    names = {{"__name__": __name__, "__file__": __file__, "_fuel": fuel}}
    exec(VARIANTS[int(os.environ["{VARIANT}"])], names)
    return names
"""
        if source.reads_input:
            return start + "run_the_variant()"
        return (
            start + 'def solution(m, n, board): return run_the_variant()["solution"](m, n, board)'
        )
