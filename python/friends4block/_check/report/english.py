"""The words for every kind of fact. `{rounds:round}` gives "1 round" or "2 rounds"."""

from enum import Enum

from ...cases._mistakes import Mistake
from ..facts import Ending, Hint, Note, Part, Refusal, Seen, WindowsCrash
from ..outcome import Verdict

_NO_TOOL = "{name} needs {tool}, which is not on the path; install "
_DEFINE = "; define solution(m, n, board), or use --command for a program that reads its input"
_UNSEEN = "squares that touch the {} are never found: check the ends of your ranges"
_SHORT_FALL = "blocks stop short when they fall: each must drop past every hole under it"
_WRONG_COUNT = "Your grid `{grid}` is right after every round, but the count is not"
_ENDLESS = "After {steps:,} steps it is still going round a loop"

WORDS: dict[Enum, str] = {
    Part.PASSED: "PASSED: {name} is right on all {tried:board} of seed {seed}.",
    Part.NO_PROOF: "That is good evidence, but not a proof. Another seed tries other boards.",
    Part.FAILED: "FAILED: {name} {what} on this {m}x{n} board.",
    Part.FAILED_BY_STATE: "FAILED: {name} keeps state between calls. "
    "It is right on this board when fresh, but {what} after {calls:earlier call}.",
    Part.FAILED_BY_CHANCE: "FAILED: {name} {what} on this board at times, but not always.",
    Part.RESULTS: "Expected: {expected}\nActual:   {actual}",
    Part.FRAME: "line {number}, in {function}: {code}",
    Part.LINE: "The loop is at line {number}:   {code}",
    Part.YOURS: "yours",
    Part.RIGHT: "right",
    Part.FIX: "With this change, it passes all {boards:board}:",
    Part.HINT: "Hint: {hint}.",
    Part.NOTE: "Note: {note}",
    Part.PRINTED: "On this board it printed:",
    Part.RIGHT_ROUNDS: "The right rounds:",
    Part.PASTE_BELOW: "To see it yourself, paste this under your solution:",
    Part.PASTE_IN_JAVA: "To see it yourself, paste this in a main method:",
    Part.PASTE_IN_CPP: "To see it yourself, paste this in main, with #include <cassert>:",
    Part.GIVE_INPUT: "To see it yourself, give it this input:\n\n{text}\n\nAs a Python test:",
    Part.SEED: "Seed {seed}; the first failure came at board {tried:,} of the suite.",
    Part.INTERRUPTED: "Interrupted. The solution was stopped.",
    Part.CASE_FAILS: "{case}: expected {expected}, got {actual}",
    Part.CASE_FAILS_AT: "{case}: expected {expected}, got {actual} at line {line}",
    Verdict.WRONG: "gives a wrong answer",
    Verdict.NONE: "returns {actual}",
    Verdict.NOT_INTEGER: "gives something that is not one integer",
    Verdict.RAISED: "raises an exception",
    Verdict.CRASHED: "ends without an answer",
    Verdict.TIMEOUT: "does not finish",
    Verdict.MEMORY: "runs away with memory",
    Verdict.FLOOD: "floods its output",
    Ending.TIME: "no answer in {seconds:g} s",
    Ending.MEMORY: "more than 1 GiB of memory in use",
    Ending.FLOOD: "a flood of output",
    Ending.STATUS: "the process ended with status {status}",
    Ending.CRASH: "the process crashed with {cause}",
    Ending.WITH_MESSAGES: "{ending}. {messages}",
    Ending.OUTPUT: "the output {text}",
    Ending.NO_OUTPUT: "no output",
    Ending.NO_RESULT: "nothing",
    Ending.LIBRARY_CHECK: "the library's check {check} fails",
    WindowsCrash.ACCESS_VIOLATION: "an access violation",
    WindowsCrash.ILLEGAL_INSTRUCTION: "an illegal instruction",
    WindowsCrash.DIVISION_BY_ZERO: "a division by zero",
    WindowsCrash.STACK_OVERFLOW: "a stack overflow",
    WindowsCrash.CORRUPTED_HEAP: "a corrupted heap",
    WindowsCrash.FAILED_CHECK: "a failed check",
    Note.ONLY_STATE: "With a fresh start for each, it is right on every board. "
    "So a judge that starts a process for each test will accept it.",
    Note.ALSO_STATE: "It also keeps state between calls, so each board was given a fresh start. "
    "That is not the cause of this failure.",
    Note.SKIPPED: "Line {line}, outside any function, was passed over: {cause}.",
    Note.NO_RETURN: "A function that ends without `return` gives {actual}. "
    "Printing the answer does not return it.",
    Note.MAIN_BLOCK: 'As on a judge, code under `if __name__ == "__main__":` is not run.',
    Note.NOT_EXPLAINED: "A fault in friends4block cost this report a part of its explanation "
    "({error}). The verdict and the board still hold.",
    Hint.STATE: "possibly it keeps state between calls: look for a global, a default argument or "
    "a cache that one call changes and the next one reads",
    Hint.CHANCE: "possibly it depends on chance, as one board gave different results: look for "
    "the order of a set, a variable with no first value, or state between calls",
    Hint.MARK: "possibly {old} is treated unlike other letters, say as the mark for an empty "
    "cell: the same board is solved once {old} is renamed {new}",
    Hint.LETTERS: "possibly it depends on which letters are used, but all 26 are alike: "
    "the same board is solved once {old} is renamed {new}",
    Hint.EMPTY_SQUARES: "possibly empty cells are taken for a square, or removed blocks are never "
    "cleared: it ends on boards without a square, and on none that we tried with one",
    Hint.MISTAKE: "possibly {mistake} (a model of that mistake agrees on all {boards} boards "
    "compared)",
    Hint.STOPS_EARLY: "possibly it stops too soon: it always gave the total after round {round}",
    Hint.SIDES: "possibly m and n are mixed up somewhere: it fails only when m != n "
    "(it solved all {boards} square boards compared); m counts rows and n columns",
    Mistake.ONE_ROUND: "it stops after round 1, or its blocks never fall: "
    "it always gives the total after round 1",
    Mistake.LAST_ROUND: "it returns the count of the last round, not the total",
    Mistake.COUNTS_TWICE: "a cell in two overlapping squares is counted twice: "
    "collect the cells in a set",
    Mistake.COUNTS_SQUARES: "it counts squares, not blocks",
    Mistake.REMOVES_IN_SCAN: "squares are removed during the scan, which hides those that overlap "
    "them: mark them all first, then remove",
    Mistake.ONE_SQUARE: "blocks fall after each square: all the squares of a round vanish at once",
    Mistake.ANY_FOUR: "it removes any four or more blocks that touch, "
    "where only 2x2 squares should go",
    Mistake.SPREADS: "it also removes like blocks that only touch a square",
    Mistake.THREE_CORNERS: "only three of a square's four cells are compared",
    Mistake.WRAPS: "an index of -1 wraps round, so squares are found across the edges",
    Mistake.SKIPS_TOP: _UNSEEN.format("top row"),
    Mistake.SKIPS_BOTTOM: _UNSEEN.format("bottom row"),
    Mistake.SKIPS_LEFT: _UNSEEN.format("first column"),
    Mistake.SKIPS_RIGHT: _UNSEEN.format("last column"),
    Mistake.SKIPS_ENDS: _UNSEEN.format("bottom row or the last column"),
    Mistake.FALLS_UP: "blocks move up instead of down",
    Mistake.TOP_STAYS: "the top row never falls: check the end of the loop that drops blocks",
    Mistake.TOP_NOT_BLANKED: "a removed cell of the top row is never blanked, so it stays in play",
    Mistake.TOP_COPIED: "a block that falls from the top row leaves a copy of itself there",
    Mistake.ONE_PASS_DOWN: _SHORT_FALL,
    Mistake.ONE_PASS_UP: _SHORT_FALL,
    Mistake.ONE_GAP: "only the lowest gap of a column is closed, but there may be several",
    Seen.WRONG_GRID: "After round {round}, your grid `{grid}` differs from the right board",
    Seen.SQUARE_LEFT: "Your grid `{grid}` still has a square when it stops, after {rounds:round}",
    Seen.WRONG_COUNT: _WRONG_COUNT,
    Seen.WRONG_COUNTER: _WRONG_COUNT
    + ": after round {round}, `{counter}` is {value} and the right total is {total}",
    Seen.ENDLESS_LOOP: _ENDLESS,
    Seen.ENDLESS_AT_REST: _ENDLESS + ", and your grid `{grid}` has stopped changing",
    Seen.ENDLESS_CHANGING: _ENDLESS + ", and your grid `{grid}` is still changing",
    Seen.BAD_INDEX: "The index is {index}, but `{container}` has {size}",
    Seen.BAD_INDEX_WITH: "With {names}, the index is {index}, but `{container}` has {size}",
    Seen.LENGTH: "length {size}",
    Seen.SHAPE: "shape {size}",
    Refusal.EMPTY_COMMAND: "the command is empty",
    Refusal.UNKNOWN_COMMAND: "cannot run the command: {word} is not a program on the path",
    Refusal.COMMAND_FAILS: "cannot run the command: {cause}",
    Refusal.UNREADABLE: "{name}: {cause}",
    Refusal.NOT_A_FILE: "{name} is not a regular file",
    Refusal.NOTEBOOK: "{name} is a notebook; run friends4block.check(solution) in a cell of it",
    Refusal.TOO_LARGE: "{name} is larger than 16 MiB, which is the limit",
    Refusal.NO_JDK: _NO_TOOL + "a JDK, such as Temurin",
    Refusal.NO_CPP_COMPILER: _NO_TOOL + "GCC (on Windows, MinGW-w64) or Clang, or set CXX to one",
    Refusal.NO_NODE: _NO_TOOL + "Node.js",
    Refusal.COMPILER_LIMIT: "{name} takes too much time or memory to compile",
    Refusal.DOES_NOT_COMPILE: "{name} does not compile:\n{messages}",
    Refusal.NOT_PYTHON: "{name} is not valid Python: {cause}; "
    "another language needs its own suffix (.java, .cpp or .js), or --command",
    Refusal.NOT_JAVASCRIPT: "{name} is not valid JavaScript: {cause}",
    Refusal.DOES_NOT_LOAD: "{name} does not load: {cause}",
    Refusal.NO_FUNCTION: "{name} has no function named solution" + _DEFINE,
    Refusal.OTHER_FUNCTIONS: "{name} has no function named solution, only {cause}" + _DEFINE,
    Refusal.NO_JAVA_METHOD: "{name} has no method int solution(int m, int n, String[] board)",
    Refusal.NO_CPP_FUNCTION: "{name} has no function "
    "int solution(int m, int n, vector<string> board): {cause}",
    Refusal.CANNOT_COPY: "{name} cannot be copied to another process: {cause}",
    Refusal.BROKEN_COPY: "{name} cannot run in another process: {cause}",
    Refusal.NEEDS_A_THREAD: "{name} cannot be checked: it waits for a thread or a pool that was "
    "started before the check, which the check's own process lacks; "
    "start it inside the function, or check a file",
    Refusal.AT_LINE: "{reason}, at {name}:{line}: {code}",
}
