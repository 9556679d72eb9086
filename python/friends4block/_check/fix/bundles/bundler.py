"""A *bundle* holds many variants of a file, so that they are built and started once.

It is an ordinary solution or program, which runs the variant that its request names. Each turn of
a variant's loops uses *fuel*, so an endless one ends soon, and at the same point on any machine.
"""

from abc import ABC, abstractmethod

from ...model import SourceFile


class Bundler(ABC):
    # The statement that uses fuel.
    tick: str
    # A statement that ends the call, though a compiler cannot tell so.
    trap: str
    is_compiled = False

    @abstractmethod
    def editable_part(self, source: SourceFile) -> str:
        """The file with all else blanked out, such as its demo code. No byte moves."""

    @abstractmethod
    def join(self, source: SourceFile, callee: str, variants: dict[int, str]) -> str:
        """For a compiler, variant N must follow the name `friends4block_N`."""
