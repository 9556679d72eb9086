"""The English for every kind of fact, for a beginner who reads it as a second language."""

from enum import Enum

from ...cases._mistakes import Mistake
from ..facts import (
    Change,
    Ending,
    Hint,
    Marking,
    Note,
    Part,
    Refusal,
    Seen,
    Undefined,
    WindowsCrash,
)
from ..outcome import Verdict

_FAILED = "FAILED: {{name}} {} on this {{m}}x{{n}} board."
_NO_TOOL = "{name} needs {tool}, which was not found in PATH. Install "
_DEFINE = ". Define solution(m, n, board)."
_STOPPED = "Our bounds check stopped it: "
_UNSEEN = "squares with a cell in the {} are never found. Check where your loops start and end"
_SHORT_FALL = "blocks do not fall far enough. A block must fall past every empty cell under it"
_WRONG_COUNT = "Your grid `{grid}` is right after every round, but the count is wrong."
_ENDLESS = "After {steps:,} steps, your code is still in a loop"

WORDS: dict[Enum, str] = {
    Part.PASSED: "PASSED: {name} is right on all {tried:board}.",
    Part.NO_PROOF: "That is a good sign, but it is not a proof.",
    Verdict.WRONG: _FAILED.format("gives a wrong answer"),
    Verdict.NONE: _FAILED.format("returns {actual}"),
    Verdict.NOT_INTEGER: _FAILED.format("gives something that is not one integer"),
    Verdict.RAISED: _FAILED.format("raises an exception"),
    Verdict.CRASHED: _FAILED.format("ends without an answer"),
    Verdict.TIMEOUT: _FAILED.format("does not finish"),
    Verdict.MEMORY: _FAILED.format("uses too much memory"),
    Verdict.FLOOD: _FAILED.format("prints too much"),
    Verdict.STATE: "FAILED: {name} keeps state between calls. "
    "It is right on this board in its first call, but it fails after {calls:earlier call}.",
    Verdict.CHANCE: "FAILED: {name} sometimes fails on this board, but not always.",
    Part.FAILED_BY_GROWTH: "FAILED: {name} keeps state between calls. "
    "It uses too much memory after {calls:earlier call}.",
    Part.RESULTS: "Expected: {expected}\nActual:   {actual}",
    Part.PLACE: "line {line}",
    Part.PLACE_IN_CELL: "cell {cell}, line {line}",
    Part.FRAME: "{place}, in {function}: {code}",
    Part.LINE: "The loop is at {place}: {code}",
    Part.KEPT_AT: "`{name}`, at {place}, keeps its value from one call to the next.",
    Part.YOURS: "yours",
    Part.RIGHT: "right",
    Part.GRID_KEY: "In your grid, a white outline marks the cells that are wrong.",
    Part.FIX: "With this change, it passes all {boards:board}:",
    Part.HINT: "Hint: {hint}.",
    Part.NOTE: "Note: {note}",
    Part.PRINTED: "On this board, it printed:",
    Part.RIGHT_ROUNDS: "This is what should happen. Brackets mark the blocks that are removed.",
    Part.ROUNDS_KEY: "This is what should happen. "
    "A white outline marks the blocks that are removed.",
    Part.PASTE_BELOW: "To try this board yourself, paste this under your solution:",
    Part.PASTE_UNNAMED: "To try this board yourself, name your function `solution` and run this:",
    Part.PASTE_IN_JAVA: "To try this board yourself, paste this into a main method:",
    Part.PASTE_IN_CPP: "To try this board yourself, include <cassert> and paste this into main:",
    Part.SHOULD_BE: "should be {answer}",
    Part.GIVE_INPUT: "To try this board yourself, give your program this input:",
    Part.AS_A_TEST: "Here it is as a Python test:",
    Part.FORM: 'On Programmers, enter these values in the "테스트 케이스 추가하기" form:',
    Part.SEED: "The boards were made with seed {seed}.",
    Part.INTERRUPTED: "Interrupted. The solution was stopped.",
    Part.CASE_FAILS: "{case}: expected {expected}, got {actual}",
    Ending.TIME: "no answer in {seconds:g} s",
    Ending.MEMORY: "more than 1 GiB of memory in use",
    Ending.FLOOD: "too much output",
    Ending.STATUS: "the program ended with status {status}",
    Ending.CRASH: "the program crashed with {cause}",
    Ending.TRAPPED: "the program was stopped by one of our checks",
    Ending.WITH_MESSAGES: "{ending}. {messages}",
    Ending.OUTPUT: "the output {text}",
    Ending.NO_OUTPUT: "no output",
    Ending.NO_RESULT: "nothing",
    Undefined.ARRAY: _STOPPED + "index {index} is out of bounds for an array of type {type}.",
    Undefined.STRING: _STOPPED + "an index is out of bounds for a string.",
    Undefined.CONTAINER: _STOPPED + "an index is out of bounds for a vector or another container.",
    Undefined.EMPTY: _STOPPED + "it reads or removes an item of an empty container.",
    Undefined.MEMORY: "It reads or writes memory that is out of bounds or freed ({cause}).",
    Undefined.NO_RETURN: "A function reaches its end without returning a value.",
    Undefined.ARRAY_OR_NO_RETURN: _STOPPED + "an index is out of bounds for an array, "
    "or a function reaches its end without returning a value.",
    Undefined.OTHER: "A check in our build found this error: {cause}.",
    WindowsCrash.ACCESS_VIOLATION: "an access violation",
    WindowsCrash.ILLEGAL_INSTRUCTION: "an illegal instruction",
    WindowsCrash.DIVISION_BY_ZERO: "a division by zero",
    WindowsCrash.STACK_OVERFLOW: "a stack overflow",
    WindowsCrash.CORRUPTED_HEAP: "a corrupted heap",
    WindowsCrash.FAILED_CHECK: "a failed check",
    Note.ONLY_STATE: "It is right on every board if it starts again for each one. "
    "It fails only when it is called more than once.",
    Note.ALSO_STATE: "It also keeps state between calls, so it was started again for each board. "
    "That is not the cause of this failure.",
    Note.SKIPPED: "The code at {place}, outside any function, failed and was skipped: {cause}.",
    Note.SKIPPED_CELL: "A whole cell was skipped, as it is not valid Python at {place}: {cause}.",
    Note.NO_RETURN: "A function that ends without `return` gives {actual}. "
    "Printing the answer does not return it.",
    Note.MAIN_BLOCK: 'The check does not run code under `if __name__ == "__main__":`.',
    Note.PROMPT: 'The text in `input("...")` is printed too. Print nothing but the answer.',
    Note.END_OF_INPUT: "The input is one line with m and n, and then m rows. "
    "Check how many lines your program reads, and do not wait for Enter at the end.",
    Note.PLAIN_BUILD: "A plain build may hide this error, and the test below may pass there. "
    "To see the error, compile with these options:\n{options}",
    Note.NOT_EXPLAINED: "Part of this report is missing because of a bug in friends4block "
    "({error}). "
    "The verdict and the board are still right.",
    Hint.STATE: "possibly it keeps state between calls. Look for a global variable, a static field "
    "or a default argument that one call changes and the next call reads",
    Hint.KEPT: "it keeps state between calls in {names}. When we reset that before each call, "
    "it passed all {boards:board}",
    Hint.CHANCE: "possibly it depends on chance, because one board gave different results. "
    "Look for the order of a set, a variable that is read before it is set, "
    "or state between calls",
    Hint.MARK: "possibly it gives the letter {old} a special meaning, such as an empty cell. "
    "It is right on the same board when {old} is changed to {new}",
    Hint.LETTERS: "possibly it depends on which letters are used, but A to Z must all work alike. "
    "It is right on the same board when {old} is changed to {new}",
    Hint.EMPTY_SQUARES: "possibly it counts four empty cells as a square, or never clears removed "
    "blocks. It finished only on the boards that have no square",
    Hint.MISTAKE: "possibly {mistake}. A solution with that mistake gave the same answers as yours "
    "on {boards:board}",
    Hint.STOPS_EARLY: "possibly it stops too soon. It always gave the total after round {round}",
    Hint.SIDES: "possibly m and n are mixed up somewhere. m is the number of rows, and n the "
    "number of columns. It was right on all {boards:board} with m equal to n",
    Mistake.ONE_ROUND: "it stops after round 1, or its blocks never fall",
    Mistake.LAST_ROUND: "it returns the count of the last round, not the total",
    Mistake.COUNTS_TWICE: "a cell in two overlapping squares is counted twice. "
    "Collect the cells in a set",
    Mistake.COUNTS_SQUARES: "it counts squares, not blocks",
    Mistake.REMOVES_IN_SCAN: "squares are removed during the scan, so overlapping squares are "
    "missed. Mark all of them first, and then remove them",
    Mistake.ONE_SQUARE: "blocks fall after each square. Remove all the squares of a round at once",
    Mistake.ANY_FOUR: "it removes any four or more blocks that touch. Remove only 2x2 squares",
    Mistake.SPREADS: "it also removes equal blocks that are next to a square but not in it",
    Mistake.THREE_CORNERS: "only three of a square's four cells are compared",
    Mistake.WRAPS: "index -1 means the last row or column, so a square can join opposite edges",
    Mistake.SKIPS_TOP: _UNSEEN.format("top row"),
    Mistake.SKIPS_BOTTOM: _UNSEEN.format("bottom row"),
    Mistake.SKIPS_LEFT: _UNSEEN.format("first column"),
    Mistake.SKIPS_RIGHT: _UNSEEN.format("last column"),
    Mistake.SKIPS_ENDS: _UNSEEN.format("bottom row or the last column"),
    Mistake.FALLS_UP: "blocks move up instead of down",
    Mistake.TOP_STAYS: "the top row never falls. Check the end of the loop that drops blocks",
    Mistake.TOP_NOT_BLANKED: "a removed cell of the top row is never made empty",
    Mistake.TOP_COPIED: "a block that falls from the top row leaves a copy of itself there",
    Mistake.ONE_PASS_DOWN: _SHORT_FALL,
    Mistake.ONE_PASS_UP: _SHORT_FALL,
    Mistake.ONE_GAP: "only the lowest gap of a column is filled, but there may be several",
    Seen.WRONG_GRID: "After round {round}, your grid `{grid}` differs from the right board.",
    Seen.SQUARE_LEFT: "Your grid `{grid}` still has a square when it stops, after {rounds:round}.",
    Seen.WRONG_COUNT: _WRONG_COUNT,
    Seen.WRONG_COUNTER: _WRONG_COUNT
    + " After round {round}, `{counter}` is {value} and the right total is {total}.",
    Seen.ENDLESS_LOOP: _ENDLESS + ".",
    Seen.ENDLESS_AT_REST: _ENDLESS + ", and your grid `{grid}` has stopped changing.",
    Seen.ENDLESS_CHANGING: _ENDLESS + ", and your grid `{grid}` is still changing.",
    Seen.BAD_INDEX: "The index is {index}, but `{container}` has length {size}.",
    Seen.BAD_INDEX_OF_SHAPE: "The index is {index}, but `{container}` has shape {size}.",
    Seen.VALUES: "At that moment, {names}.",
    Refusal.EMPTY_COMMAND: "the command is empty",
    Refusal.UNKNOWN_COMMAND: "cannot run the command: {word} was not found in PATH",
    Refusal.COMMAND_FAILS: "cannot run the command: {cause}",
    Refusal.UNREADABLE: "{name}: {cause}",
    Refusal.MISSING: "{name}: No such file or directory",
    Refusal.OTHER_LANGUAGE: "{name} is written in {language}, which needs --command. "
    'Make it read the board from standard input, and run: friends4block check --command "CMD"',
    Refusal.NOT_A_FILE: "{name} is not a regular file",
    Refusal.TOO_LARGE: "{name} is larger than 16 MiB, which is the limit",
    Refusal.NO_JDK: _NO_TOOL + "a JDK, such as Temurin.",
    Refusal.NO_CPP_COMPILER: _NO_TOOL + "GCC (on Windows, MinGW-w64) or Clang, or set CXX to one.",
    Refusal.NO_NODE: _NO_TOOL + "Node.js.",
    Refusal.NO_PACKAGE: "this file needs the Python package {package}, which is not installed",
    Refusal.COMPILER_LIMIT: "{name} takes too much time or memory to compile",
    Refusal.DOES_NOT_COMPILE: "{name} does not compile:\n{messages}",
    Refusal.NOT_PYTHON: "{name} is not valid Python: {cause}",
    Refusal.UNKNOWN_SUFFIX: "{name} is not valid Python: {cause}. "
    "A file in another language must end in .java, .cpp or .js.",
    Refusal.NOT_JAVASCRIPT: "{name} is not valid JavaScript: {cause}",
    Refusal.DOES_NOT_LOAD: "{name} does not load: {cause}",
    Refusal.NO_FUNCTION: "{name} has no function named solution" + _DEFINE,
    Refusal.OTHER_FUNCTIONS: "{name} has no function named solution, only {cause}" + _DEFINE,
    Refusal.NO_JAVA_METHOD: "{name} has no method int solution(int m, int n, String[] board)",
    Refusal.NO_CPP_FUNCTION: "{name} has no function "
    "int solution(int m, int n, vector<string> board): {cause}",
    Refusal.CANNOT_COPY: "{name} cannot be copied to another process: {cause}",
    Refusal.BROKEN_COPY: "{name} cannot run in another process: {cause}",
    Refusal.NEEDS_A_THREAD: "{name} cannot be checked. It waits for a thread or a pool that was "
    "started before the check, but the check runs in another process. "
    "Start it inside the function, or check a file.",
    Refusal.NOT_A_NOTEBOOK: "{name} is not a notebook in Jupyter's format 4, or is damaged",
    Refusal.BROKEN_CELL: "{name} is not valid Python at {place}: {cause}",
    Refusal.BAD_ZIP: "{name} cannot be unpacked: {cause}",
    Refusal.TOO_MANY_ENTRIES: "{name} goes past the limit of 10,000 files and folders",
    Refusal.TOO_MUCH_UNPACKED: "{name} goes past the limit of 1 GiB when it is unpacked",
    Refusal.TOO_DEEP: "{name} goes past the limit of four zips, one inside another",
    Refusal.NO_SOLUTION: "{name} has no .py, .ipynb, .java, .cpp or .js file "
    "(folders such as venv are not searched)",
    Refusal.AT_LINE: "{reason}, at {place}: {code}",
    Marking.CASE: "case {number}",
    Marking.CASE_FAILS_AT: "{failure} at {place}",
    Marking.HURRIED: "{failure} (after {count} timeouts, the other cases had a short limit)",
    Marking.COLUMNS: "student|file|verdict|passed|seconds|first failure",
    Marking.SKIPPED: "skipped {files:file} that cannot be graded:",
    Marking.OTHER_LANGUAGE: "{name} is written in {language}, which cannot be graded",
    Marking.MISSING_TOOL: "{files:file} got no marks because {tool} was not found in PATH; "
    "install it, and grade again",
    Marking.MISSING_ROWS: "interrupted, with {missing:,} of {rows:row} missing",
    Marking.MISSING_REPORTS: "stopped, with {missing:report} missing",
    Marking.WROTE_REPORTS: "wrote {reports:report}; open {index}",
    Marking.SCORE: "{name} passed {passed:,} of {total:case}.",
    Marking.OWN_CASE: "This is what should happen in that case.",
    Marking.TITLE: "Marks",
    Marking.CAUSES: "Common mistakes|solutions|kind of fix or hint",
    Marking.NO_CAUSE: "the cause is not known (verdict: {verdict})",
    Marking.NOT_RUN: "there is no solution, or it cannot be run",
    Marking.HARDEST_CASES: "The cases that most fail|solutions|case|board",
    Change.MARK: "a letter has a special meaning, such as an empty cell",
    Change.IDIOM: "a language feature is used wrongly, such as rows that share one list",
    Change.SIDE: "m and n are mixed up",
    Change.COMPARISON: "a bound or a comparison is off by one, such as < in place of <=",
    Change.BOUND: "the range of a loop or the size of an array is wrong",
    Change.BLANK: "a cell is not made empty after its block falls",
    Change.JUMP: "a break or a continue is wrong or missing",
    Change.DELETE: "a statement should not be there",
    Change.CONDITION: "a condition has a part that should not be there",
    Change.WRAP: "a cell is not compared, or is compared in the wrong form",
    Change.RESET: "a variable is not reset",
    Change.ORDER: "a loop runs in the wrong order",
    Change.MOVE: "a statement is inside or outside the wrong block",
    Change.VALUE: "an operator, a number or a keyword is wrong",
    Change.COUNTER: "the wrong loop variable is used",
    Change.REPEAT: "a step runs once, but must be repeated",
    Change.NAME: "a variable, an index or the order of two statements is wrong",
}
