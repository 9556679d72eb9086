"""What passes between the parts of a check, as plain data."""

from .errors import CannotRun, MachineTrouble, is_a_shortage
from .finding import Change, Finding, Fix, Observation
from .outcome import Line, Outcome, Verdict, innermost
from .source import Cell, SourceFile, suffix_of

__all__ = [
    "CannotRun",
    "Cell",
    "Change",
    "Finding",
    "Fix",
    "Line",
    "MachineTrouble",
    "Observation",
    "Outcome",
    "SourceFile",
    "Verdict",
    "innermost",
    "is_a_shortage",
    "suffix_of",
]
