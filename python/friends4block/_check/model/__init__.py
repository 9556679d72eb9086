"""What passes between the parts of a check, as plain data."""

from .errors import CannotRun, MachineTrouble, is_a_shortage
from .finding import Change, Finding, Fix, KeptAt, Observation, Pattern, Result, Sighting
from .outcome import Line, Outcome, Verdict, innermost
from .source import Cell, Solution, SourceFile, suffix_of
from .time_limit import DEFAULT_TIMEOUT, seconds

__all__ = [
    "DEFAULT_TIMEOUT",
    "CannotRun",
    "Cell",
    "Change",
    "Finding",
    "Fix",
    "KeptAt",
    "Line",
    "MachineTrouble",
    "Observation",
    "Outcome",
    "Pattern",
    "Result",
    "Sighting",
    "Solution",
    "SourceFile",
    "Verdict",
    "innermost",
    "is_a_shortage",
    "seconds",
    "suffix_of",
]
