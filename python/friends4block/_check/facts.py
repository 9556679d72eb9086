"""Everything that a check can have to say, as a kind with values. `report` has the words."""

from collections.abc import Mapping
from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Fact(NamedTuple):
    kind: Enum
    # Numbers, the user's own text, a list of lines of that, or other facts.
    values: Mapping[str, object] = {}


class Kind(Enum):
    def __call__(self, **values: object) -> Fact:
        return Fact(self, values)


class Refusal(Kind):
    """Why a solution cannot be run at all. A harness sends one by its name."""

    EMPTY_COMMAND = auto()
    UNKNOWN_COMMAND = auto()
    COMMAND_FAILS = auto()
    UNREADABLE = auto()
    MISSING = auto()
    OTHER_LANGUAGE = auto()
    NOT_A_FILE = auto()
    NOT_A_NOTEBOOK = auto()
    BROKEN_CELL = auto()
    BAD_ZIP = auto()
    TOO_MANY_ENTRIES = auto()
    TOO_MUCH_UNPACKED = auto()
    TOO_DEEP = auto()
    NO_SOLUTION = auto()
    TOO_LARGE = auto()
    NO_JDK = auto()
    NO_CPP_COMPILER = auto()
    NO_NODE = auto()
    NO_PACKAGE = auto()
    COMPILER_LIMIT = auto()
    DOES_NOT_COMPILE = auto()
    NOT_PYTHON = auto()
    UNKNOWN_SUFFIX = auto()
    NOT_JAVASCRIPT = auto()
    DOES_NOT_LOAD = auto()
    NO_FUNCTION = auto()
    OTHER_FUNCTIONS = auto()
    NO_JAVA_METHOD = auto()
    NO_CPP_FUNCTION = auto()
    CANNOT_COPY = auto()
    BROKEN_COPY = auto()
    NEEDS_A_THREAD = auto()
    AT_LINE = auto()


class Ending(Kind):
    """What came of a call in place of a result."""

    TIME = auto()
    MEMORY = auto()
    FLOOD = auto()
    STATUS = auto()
    CRASH = auto()
    WITH_MESSAGES = auto()
    OUTPUT = auto()
    NO_OUTPUT = auto()
    NO_RESULT = auto()
    TRAPPED = auto()


class Undefined(Kind):
    """Undefined behaviour that the checks of our C++ builds have found."""

    ARRAY = auto()
    STRING = auto()
    CONTAINER = auto()
    EMPTY = auto()
    MEMORY = auto()
    NO_RETURN = auto()
    ARRAY_OR_NO_RETURN = auto()
    OTHER = auto()


class WindowsCrash(Kind):
    """Each value is the exit status that Windows gives."""

    ACCESS_VIOLATION = 0xC0000005
    ILLEGAL_INSTRUCTION = 0xC000001D
    DIVISION_BY_ZERO = 0xC0000094
    STACK_OVERFLOW = 0xC00000FD
    CORRUPTED_HEAP = 0xC0000374
    FAILED_CHECK = 0xC0000409


class Hint(Kind):
    STATE = auto()
    KEPT = auto()
    CHANCE = auto()
    MARK = auto()
    LETTERS = auto()
    EMPTY_SQUARES = auto()
    MISTAKE = auto()
    STOPS_EARLY = auto()
    SIDES = auto()


class Change(IntEnum):
    """Kinds of edit. Several may pass, and the earlier is more often what a person would do."""

    MARK = 0
    IDIOM = 10
    SIDE = 20
    COMPARISON = 21
    BOUND = 22
    BLANK = 30
    JUMP = 32
    DELETE = 34
    CONDITION = 36
    WRAP = 38
    RESET = 40
    ORDER = 42
    MOVE = 46
    VALUE = 52
    COUNTER = 54
    REPEAT = 56
    NAME = 80


class Note(Kind):
    ONLY_STATE = auto()
    ALSO_STATE = auto()
    SKIPPED_CELL = auto()
    SKIPPED = auto()
    NO_RETURN = auto()
    MAIN_BLOCK = auto()
    PROMPT = auto()
    END_OF_INPUT = auto()
    PLAIN_BUILD = auto()
    NOT_EXPLAINED = auto()


class Seen(Kind):
    """What a trace of a Python solution shows."""

    WRONG_GRID = auto()
    SQUARE_LEFT = auto()
    WRONG_COUNT = auto()
    WRONG_COUNTER = auto()
    ENDLESS_LOOP = auto()
    ENDLESS_AT_REST = auto()
    ENDLESS_CHANGING = auto()
    BAD_INDEX = auto()
    BAD_INDEX_OF_SHAPE = auto()
    VALUES = auto()


class Part(Kind):
    """The frame of a report."""

    PASSED = auto()
    NO_PROOF = auto()
    FAILED_BY_GROWTH = auto()
    RESULTS = auto()
    FRAME = auto()
    LINE = auto()
    KEPT_AT = auto()
    PLACE = auto()
    PLACE_IN_CELL = auto()
    YOURS = auto()
    RIGHT = auto()
    FIX = auto()
    HINT = auto()
    NOTE = auto()
    PRINTED = auto()
    RIGHT_ROUNDS = auto()
    ROUNDS_KEY = auto()
    GRID_KEY = auto()
    FORM = auto()
    PASTE_BELOW = auto()
    PASTE_UNNAMED = auto()
    PASTE_IN_JAVA = auto()
    PASTE_IN_CPP = auto()
    SHOULD_BE = auto()
    GIVE_INPUT = auto()
    AS_A_TEST = auto()
    SEED = auto()
    INTERRUPTED = auto()
    CASE_FAILS = auto()


class Marking(Kind):
    """What is said of a class."""

    CASE = auto()
    CASE_FAILS_AT = auto()
    HURRIED = auto()
    COLUMNS = auto()
    SKIPPED = auto()
    OTHER_LANGUAGE = auto()
    MISSING_TOOL = auto()
    MISSING_ROWS = auto()
    MISSING_REPORTS = auto()
    WROTE_REPORTS = auto()
    SCORE = auto()
    OWN_CASE = auto()
    TITLE = auto()
    CAUSES = auto()
    NO_CAUSE = auto()
    NOT_RUN = auto()
    HARDEST_CASES = auto()
