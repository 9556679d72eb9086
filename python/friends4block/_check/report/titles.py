"""The words for each verdict, and for each kind of fix."""

from ..model import Change, Verdict
from ..sentences import Sentence

# The first line of a report.
HEADLINES: dict[Verdict, Sentence] = {
    Verdict.WRONG: Sentence(
        "FAILED: {name} gives a wrong answer on this {m}x{n} board.",
        "FAILED: {name} 풀이의 반례를 찾았습니다. 아래 {m}x{n} 판에서 오답이 나옵니다.",
    ),
    Verdict.NONE: Sentence(
        "FAILED: {name} returns {actual} on this {m}x{n} board.",
        "FAILED: {name} 풀이는 아래 {m}x{n} 판에서 {actual} 값을 반환합니다.",
    ),
    Verdict.NOT_INTEGER: Sentence(
        "FAILED: {name} gives something that is not one integer on this {m}x{n} board.",
        "FAILED: {name} 풀이는 아래 {m}x{n} 판에서 정수 하나가 아닌 값을 냅니다.",
    ),
    Verdict.RAISED: Sentence(
        "FAILED: {name} raises an exception on this {m}x{n} board.",
        "FAILED: {name} 풀이를 아래 {m}x{n} 판으로 실행하면 런타임 에러가 발생합니다.",
    ),
    Verdict.CRASHED: Sentence(
        "FAILED: {name} ends without an answer on this {m}x{n} board.",
        "FAILED: {name} 풀이는 아래 {m}x{n} 판에서 답을 내지 못하고 비정상 종료됩니다.",
    ),
    Verdict.TIMEOUT: Sentence(
        "FAILED: {name} does not finish on this {m}x{n} board.",
        "FAILED: {name} 풀이를 아래 {m}x{n} 판으로 실행하면 시간 초과가 발생합니다.",
    ),
    Verdict.MEMORY: Sentence(
        "FAILED: {name} uses too much memory on this {m}x{n} board.",
        "FAILED: {name} 풀이를 아래 {m}x{n} 판으로 실행하면 메모리 초과가 발생합니다.",
    ),
    Verdict.FLOOD: Sentence(
        "FAILED: {name} prints too much on this {m}x{n} board.",
        "FAILED: {name} 풀이는 아래 {m}x{n} 판에서 출력 크기를 초과합니다.",
    ),
    Verdict.STATE: Sentence(
        "FAILED: {name} keeps state between calls. It is right on this board in its first call, "
        "but it fails after {calls:earlier call}.",
        "FAILED: {name} 풀이에는 이전 호출의 값이 남습니다. 아래 판은 처음 호출하면 맞지만, "
        "앞서 {calls:,}번 호출한 상태에서는 틀립니다.",
    ),
    Verdict.CHANCE: Sentence(
        "FAILED: {name} sometimes fails on this board, but not always.",
        "FAILED: {name} 풀이는 아래 판에서 맞을 때도 있고 틀릴 때도 있습니다.",
    ),
}


# A class's index counts its mistakes under these.
CHANGES: dict[Change, Sentence] = {
    Change.MARK: Sentence(
        "a letter has a special meaning, such as an empty cell",
        "특정 문자를 빈칸 표시 같은 특별한 뜻으로 씁니다.",
    ),
    Change.GUARD: Sentence(
        "four empty cells are taken for a square",
        "빈칸 네 개도 2x2로 셉니다.",
    ),
    Change.IDIOM: Sentence(
        "a language feature is used wrongly, such as rows that share one list",
        "여러 행이 리스트 하나를 공유하는 등 언어 기능을 잘못 씁니다.",
    ),
    Change.SIDE: Sentence(
        "m and n are mixed up",
        "m과 n을 바꿔 썼습니다.",
    ),
    Change.COMPARISON: Sentence(
        "a bound or a comparison is off by one, such as < in place of <=",
        "범위의 끝이나 비교 조건이 1만큼 어긋납니다.",
    ),
    Change.BOUND: Sentence(
        "the range of a loop or the size of an array is wrong",
        "반복문의 범위나 배열의 크기가 틀립니다.",
    ),
    Change.BLANK: Sentence(
        "a cell is not made empty after its block falls",
        "블록이 떨어진 자리를 빈칸으로 바꾸지 않습니다.",
    ),
    Change.JUMP: Sentence(
        "a break or a continue is wrong or missing",
        "break 문이나 continue 문이 틀렸거나 빠졌습니다.",
    ),
    Change.DELETE: Sentence(
        "a statement should not be there",
        "없어야 할 문장이 있습니다.",
    ),
    Change.CONDITION: Sentence(
        "a condition has a part that should not be there",
        "조건식에 없어야 할 부분이 있습니다.",
    ),
    Change.WRAP: Sentence(
        "a cell is not compared, or is compared in the wrong form",
        "비교하지 않거나 잘못된 형태로 비교하는 칸이 있습니다.",
    ),
    Change.RESET: Sentence(
        "a variable is not reset",
        "변수를 초기화하지 않습니다.",
    ),
    Change.ORDER: Sentence(
        "a loop runs in the wrong order",
        "반복문의 순서가 틀립니다.",
    ),
    Change.MOVE: Sentence(
        "a statement is inside or outside the wrong block",
        "문장이 잘못된 반복문이나 조건문에 속해 있습니다.",
    ),
    Change.VALUE: Sentence(
        "an operator, a number or a keyword is wrong",
        "연산자, 숫자 또는 키워드가 틀립니다.",
    ),
    Change.COUNTER: Sentence(
        "the wrong loop variable is used",
        "다른 반복 변수를 썼습니다.",
    ),
    Change.REPEAT: Sentence(
        "a step runs once, but must be repeated",
        "반복해야 할 과정을 한 번만 실행합니다.",
    ),
    Change.NAME: Sentence(
        "a variable, an index or the order of two statements is wrong",
        "변수, 인덱스 또는 두 문장의 순서가 틀립니다.",
    ),
}
