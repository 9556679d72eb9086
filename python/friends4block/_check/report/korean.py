"""The Korean for every kind of fact, in the words of the problem's page. It is model-written.

A particle's form depends on the sound before it, so none may follow a field. A noun comes between.
"""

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

_FAILED = "FAILED: {name} 풀이는 아래 {m}x{n} 판에서 "
_NO_TOOL = "{name} 파일을 실행하려면 {tool} 명령이 필요한데, PATH에서 찾지 못했습니다. "
_DEFINE = " solution(m, n, board) 함수를 작성하세요."
_STOPPED = "friends4block의 범위 검사가 실행을 멈췄습니다. "
_UNSEEN = "{}에 걸친 2x2 모양을 찾지 못하는 것 같습니다. 반복문의 시작과 끝을 확인하세요."
_SHORT_FALL = "블록이 끝까지 떨어지지 않는 것 같습니다. 아래에 빈칸이 없을 때까지 떨어져야 합니다."
_WRONG_COUNT = "`{grid}` 변수의 판은 라운드마다 맞지만, 지운 블록의 개수를 잘못 셉니다."
_ENDLESS = "코드를 {steps:,}단계 실행한 뒤에도 반복문이 끝나지 않습니다."
_RENAMED = " 같은 판에서 {old} 블록을 {new} 블록으로 바꾸면 정답이 나옵니다."

WORDS: dict[Enum, str] = {
    Part.PASSED: "PASSED: {name} 풀이가 테스트 케이스 {tried:,}개를 모두 통과했습니다.",
    Part.NO_PROOF: "좋은 결과이지만, 모든 판에서 맞는다는 증명은 아닙니다.",
    Verdict.WRONG: _FAILED + "틀린 답을 냅니다.",
    Verdict.NONE: _FAILED + "{actual} 값을 반환합니다.",
    Verdict.NOT_INTEGER: _FAILED + "정수 하나가 아닌 값을 냅니다.",
    Verdict.RAISED: _FAILED + "예외를 일으킵니다.",
    Verdict.CRASHED: _FAILED + "답을 내지 못하고 종료됩니다.",
    Verdict.TIMEOUT: _FAILED + "제한 시간 안에 끝나지 않습니다.",
    Verdict.MEMORY: _FAILED + "메모리를 너무 많이 씁니다.",
    Verdict.FLOOD: _FAILED + "너무 많이 출력합니다.",
    Verdict.STATE: "FAILED: {name} 풀이에는 이전 호출의 값이 남습니다. "
    "아래 판은 첫 호출에서는 맞히지만, {calls:,}번 호출한 뒤에는 틀립니다.",
    Verdict.CHANCE: "FAILED: {name} 풀이는 아래 판에서 맞을 때도 있고 틀릴 때도 있습니다.",
    Part.FAILED_BY_GROWTH: "FAILED: {name} 풀이에는 이전 호출의 값이 남습니다. "
    "{calls:,}번 호출한 뒤에는 메모리를 너무 많이 씁니다.",
    Part.RESULTS: "기댓값:    {expected}\n실행 결과: {actual}",
    Part.PLACE: "{line}번째 줄",
    Part.PLACE_IN_CELL: "{cell}번째 셀의 {line}번째 줄",
    Part.FRAME: "{place}, {function} 함수: {code}",
    Part.LINE: "반복문은 {place}에 있습니다: {code}",
    Part.KEPT_AT: "{place}의 `{name}` 변수는 다음 호출까지 값이 남습니다.",
    Part.YOURS: "내 판",
    Part.RIGHT: "올바른 판",
    Part.GRID_KEY: "내 판에서 잘못된 칸은 흰 테두리로 표시했습니다.",
    Part.FIX: "다음과 같이 고치면 테스트 케이스 {boards:,}개를 모두 통과합니다.",
    Part.HINT: "힌트: {hint}",
    Part.NOTE: "참고: {note}",
    Part.PRINTED: "이 판에서 풀이가 출력한 내용은 다음과 같습니다.",
    Part.RIGHT_ROUNDS: "올바른 진행 과정은 다음과 같습니다. 대괄호 안은 지워지는 블록입니다.",
    Part.ROUNDS_KEY: "올바른 진행 과정은 다음과 같습니다. "
    "지워지는 블록은 흰 테두리로 표시했습니다.",
    Part.PASTE_BELOW: "직접 확인하려면 다음 코드를 풀이 아래에 붙여 넣으세요.",
    Part.PASTE_UNNAMED: "직접 확인하려면 함수 이름을 `solution`으로 정하고 이 코드를 실행하세요.",
    Part.PASTE_IN_JAVA: "직접 확인하려면 다음 코드를 main 메서드에 붙여 넣으세요.",
    Part.PASTE_IN_CPP: "직접 확인하려면 #include <cassert> 줄을 추가하고 "
    "다음 코드를 main 함수에 붙여 넣으세요.",
    Part.SHOULD_BE: "기댓값: {answer}",
    Part.GIVE_INPUT: "직접 확인하려면 프로그램에 다음 입력값을 넣으세요.",
    Part.AS_A_TEST: "파이썬 테스트로 쓰면 다음과 같습니다.",
    Part.FORM: '프로그래머스에서는 "테스트 케이스 추가하기"에 다음 입력값과 기댓값을 넣으세요.',
    Part.SEED: "테스트 케이스를 만들 때 쓴 시드는 {seed}입니다.",
    Part.INTERRUPTED: "검사를 중단하고 풀이를 종료했습니다.",
    Part.CASE_FAILS: "{case}: 기댓값 {expected}, 실행 결과: {actual}",
    Ending.TIME: "{seconds:g}초 안에 답이 나오지 않았습니다",
    Ending.MEMORY: "메모리를 1 GiB 넘게 썼습니다",
    Ending.FLOOD: "출력이 너무 많습니다",
    Ending.STATUS: "프로그램이 종료되었습니다(종료 코드 {status})",
    Ending.CRASH: "프로그램이 비정상 종료되었습니다({cause})",
    Ending.TRAPPED: "friends4block의 검사에 걸려 실행이 멈췄습니다",
    Ending.WITH_MESSAGES: "{ending}. {messages}",
    Ending.OUTPUT: "출력한 내용은 {text}입니다",
    Ending.NO_OUTPUT: "아무것도 출력하지 않았습니다",
    Ending.NO_RESULT: "반환한 값이 없습니다",
    Undefined.ARRAY: _STOPPED + "{index}번 인덱스는 {type} 배열의 범위를 벗어납니다.",
    Undefined.STRING: _STOPPED + "인덱스가 문자열의 범위를 벗어납니다.",
    Undefined.CONTAINER: _STOPPED + "인덱스가 vector 같은 컨테이너의 범위를 벗어납니다.",
    Undefined.EMPTY: _STOPPED + "빈 컨테이너에서 원소를 읽거나 꺼냅니다.",
    Undefined.MEMORY: "범위를 벗어났거나 이미 해제된 메모리에 접근합니다({cause}).",
    Undefined.NO_RETURN: "함수가 값을 반환하지 않고 끝납니다.",
    Undefined.ARRAY_OR_NO_RETURN: _STOPPED + "인덱스가 배열의 범위를 벗어나거나, "
    "함수가 값을 반환하지 않고 끝납니다.",
    Undefined.OTHER: "검사용 빌드에서 다음 오류를 찾았습니다: {cause}",
    WindowsCrash.ACCESS_VIOLATION: "잘못된 메모리 접근",
    WindowsCrash.ILLEGAL_INSTRUCTION: "잘못된 CPU 명령어",
    WindowsCrash.DIVISION_BY_ZERO: "0으로 나누기",
    WindowsCrash.STACK_OVERFLOW: "스택 오버플로",
    WindowsCrash.CORRUPTED_HEAP: "힙 손상",
    WindowsCrash.FAILED_CHECK: "실행 중 검사 실패",
    Note.ONLY_STATE: "판마다 새로 실행하면 모두 맞습니다. 두 번 이상 호출할 때만 틀립니다.",
    Note.ALSO_STATE: "이전 호출의 값이 남는 문제도 있어서 판마다 새로 실행했습니다. "
    "이번 실패의 원인은 아닙니다.",
    Note.SKIPPED: "{place}의 코드는 함수 밖에 있으며, 실행에 실패해서 건너뛰었습니다: {cause}",
    Note.SKIPPED_CELL: "{place}에 문법 오류가 있어서 그 셀 전체를 건너뛰었습니다: {cause}",
    Note.NO_RETURN: "`return` 없이 끝나는 함수는 {actual} 값을 반환합니다. "
    "답은 출력하지 말고 반환해야 합니다.",
    Note.MAIN_BLOCK: '검사할 때는 `if __name__ == "__main__":` 아래의 코드를 실행하지 않습니다.',
    Note.PROMPT: '`input("...")` 안의 문구도 함께 출력됩니다. 답만 출력하세요.',
    Note.END_OF_INPUT: "입력은 m과 n이 적힌 한 줄과 그 뒤의 행 m개뿐입니다. "
    "프로그램이 몇 줄을 읽는지 확인하고, 마지막에 Enter 입력을 기다리지 마세요.",
    Note.PLAIN_BUILD: "일반 빌드에서는 이 오류가 드러나지 않아 아래 테스트를 통과할 수도 있습니다. "
    "오류를 직접 보려면 다음 옵션으로 컴파일하세요.\n{options}",
    Note.NOT_EXPLAINED: "friends4block 내부 오류로 설명의 일부가 빠졌습니다({error}). "
    "검사 결과와 표시된 판에는 영향이 없습니다.",
    Hint.STATE: "이전 호출의 값이 남는 것 같습니다. 한 호출에서 바꾸고 다음 호출에서 읽는 "
    "전역 변수, static 필드, 기본 인자가 있는지 찾아보세요.",
    Hint.KEPT: "{names} 변수에 이전 호출의 값이 남습니다. 호출할 때마다 초기화해 보니 "
    "테스트 케이스 {boards:,}개를 모두 통과했습니다.",
    Hint.CHANCE: "같은 판에서 다른 결과가 나왔습니다. 결과가 우연에 좌우되는 것 같습니다. "
    "집합(set)의 순서에 의존하는 코드, "
    "초기화하지 않은 변수, 이전 호출에서 남은 값이 있는지 찾아보세요.",
    Hint.MARK: "{old} 문자를 빈칸 표시 같은 특별한 뜻으로 쓰는 것 같습니다." + _RENAMED,
    Hint.LETTERS: "문자에 따라 결과가 달라지는 것 같습니다. A부터 Z까지 모두 똑같이 다뤄야 합니다."
    + _RENAMED,
    Hint.EMPTY_SQUARES: "빈칸 네 개를 2x2 모양으로 세거나, "
    "지운 자리를 빈칸으로 바꾸지 않는 것 같습니다. 지울 블록이 없는 판에서만 실행이 끝났습니다.",
    Hint.MISTAKE: "{mistake} 일부러 이 실수를 넣은 풀이와 비교해 보니 "
    "테스트 케이스 {boards:,}개에서 답이 같았습니다.",
    Hint.STOPS_EARLY: "너무 일찍 멈추는 것 같습니다. 항상 {round}라운드까지의 합계를 냈습니다.",
    Hint.SIDES: "어딘가에서 m과 n을 바꿔 쓴 것 같습니다. m은 높이(행의 수), n은 폭(열의 수)입니다. "
    "m과 n이 같은 판 {boards:,}개는 모두 맞혔습니다.",
    Mistake.ONE_ROUND: "1라운드만 하고 멈추거나 블록이 떨어지지 않는 것 같습니다.",
    Mistake.LAST_ROUND: "합계가 아니라 마지막 라운드에 지운 개수를 반환하는 것 같습니다.",
    Mistake.COUNTS_TWICE: "2x2 모양이 겹친 칸을 두 번 세는 것 같습니다. 지울 칸을 집합에 모으세요.",
    Mistake.COUNTS_SQUARES: "블록의 개수가 아니라 2x2 모양의 개수를 세는 것 같습니다.",
    Mistake.REMOVES_IN_SCAN: "찾는 도중에 블록을 지워서 겹친 2x2 모양을 놓치는 것 같습니다. "
    "먼저 모두 표시한 다음 한꺼번에 지우세요.",
    Mistake.ONE_SQUARE: "2x2 모양을 하나 지울 때마다 블록을 떨어뜨리는 것 같습니다. "
    "한 라운드의 2x2 모양은 한꺼번에 지워야 합니다.",
    Mistake.ANY_FOUR: "같은 블록이 네 개 이상 붙어 있기만 하면 지우는 것 같습니다. "
    "2x2 모양만 지워야 합니다.",
    Mistake.SPREADS: "2x2 모양에 닿아 있기만 한 같은 블록까지 지우는 것 같습니다.",
    Mistake.THREE_CORNERS: "2x2 모양의 네 칸 중 세 칸만 비교하는 것 같습니다.",
    Mistake.WRAPS: "인덱스 -1 때문에 판의 양 끝을 이어서 2x2 모양을 찾는 것 같습니다.",
    Mistake.SKIPS_TOP: _UNSEEN.format("맨 위 행"),
    Mistake.SKIPS_BOTTOM: _UNSEEN.format("맨 아래 행"),
    Mistake.SKIPS_LEFT: _UNSEEN.format("첫 번째 열"),
    Mistake.SKIPS_RIGHT: _UNSEEN.format("마지막 열"),
    Mistake.SKIPS_ENDS: _UNSEEN.format("맨 아래 행이나 마지막 열"),
    Mistake.FALLS_UP: "블록이 아래가 아니라 위로 움직이는 것 같습니다.",
    Mistake.TOP_STAYS: "맨 위 행의 블록이 떨어지지 않는 것 같습니다. "
    "블록을 떨어뜨리는 반복문이 어디서 끝나는지 확인하세요.",
    Mistake.TOP_NOT_BLANKED: "맨 위 행에서 지워진 칸을 빈칸으로 바꾸지 않는 것 같습니다.",
    Mistake.TOP_COPIED: "맨 위 행에서 떨어진 블록이 원래 자리에도 남는 것 같습니다.",
    Mistake.ONE_PASS_DOWN: _SHORT_FALL,
    Mistake.ONE_PASS_UP: _SHORT_FALL,
    Mistake.ONE_GAP: "한 열에 빈 공간이 여러 군데 있어도 가장 아래의 한 군데만 채우는 것 같습니다.",
    Seen.WRONG_GRID: "{round}라운드가 끝난 뒤 `{grid}` 변수의 판이 올바른 판과 다릅니다.",
    Seen.SQUARE_LEFT: "{rounds}라운드 뒤에 멈췄지만 `{grid}` 변수에 지울 블록이 남아 있습니다.",
    Seen.WRONG_COUNT: _WRONG_COUNT,
    Seen.WRONG_COUNTER: _WRONG_COUNT
    + " {round}라운드 뒤 `{counter}` 변수의 값은 {value}인데, 올바른 합계는 {total}입니다.",
    Seen.ENDLESS_LOOP: _ENDLESS,
    Seen.ENDLESS_AT_REST: _ENDLESS + " `{grid}` 변수의 판은 더 이상 바뀌지 않습니다.",
    Seen.ENDLESS_CHANGING: _ENDLESS + " `{grid}` 변수의 판은 계속 바뀌고 있습니다.",
    Seen.BAD_INDEX: "인덱스는 {index}인데, `{container}`의 길이는 {size}입니다.",
    Seen.BAD_INDEX_OF_SHAPE: "인덱스는 {index}인데, `{container}`의 shape 값은 {size}입니다.",
    Seen.VALUES: "이때 변수의 값은 {names}입니다.",
    Refusal.EMPTY_COMMAND: "명령이 비어 있습니다.",
    Refusal.UNKNOWN_COMMAND: "PATH에서 {word} 프로그램을 찾지 못해 명령을 실행할 수 없습니다.",
    Refusal.COMMAND_FAILS: "명령을 실행할 수 없습니다: {cause}",
    Refusal.UNREADABLE: "{name} 파일을 읽을 수 없습니다: {cause}",
    Refusal.MISSING: "{name} 파일이 없습니다.",
    Refusal.OTHER_LANGUAGE: "{name} 파일은 {language} 코드라서 --command 옵션이 필요합니다. "
    '표준 입력에서 판을 읽도록 작성한 뒤 이렇게 실행하세요: friends4block check --command "명령"',
    Refusal.NOT_A_FILE: "{name} 경로는 일반 파일이 아닙니다.",
    Refusal.TOO_LARGE: "{name} 파일이 최대 크기인 16 MiB보다 큽니다.",
    Refusal.NO_JDK: _NO_TOOL + "Temurin 같은 JDK를 설치하세요.",
    Refusal.NO_CPP_COMPILER: _NO_TOOL
    + "GCC(윈도우에서는 MinGW-w64)나 Clang을 설치하거나, CXX에 컴파일러 경로를 지정하세요.",
    Refusal.NO_NODE: _NO_TOOL + "Node.js를 설치하세요.",
    Refusal.NO_PACKAGE: "이 파일에 필요한 파이썬 패키지 {package} 모듈이 설치되어 있지 않습니다.",
    Refusal.COMPILER_LIMIT: "{name} 파일을 컴파일하는 데 시간이나 메모리가 너무 많이 듭니다.",
    Refusal.DOES_NOT_COMPILE: "{name} 파일에 컴파일 오류가 있습니다.\n{messages}",
    Refusal.NOT_PYTHON: "{name} 파일이 파이썬 문법에 맞지 않습니다: {cause}",
    Refusal.UNKNOWN_SUFFIX: "{name} 파일이 파이썬 문법에 맞지 않습니다: {cause}. "
    "다른 언어라면 확장자를 .java, .cpp, .js 중 하나로 바꾸세요.",
    Refusal.NOT_JAVASCRIPT: "{name} 파일이 자바스크립트 문법에 맞지 않습니다: {cause}",
    Refusal.DOES_NOT_LOAD: "{name} 파일을 불러오지 못했습니다: {cause}",
    Refusal.NO_FUNCTION: "{name} 파일에 solution 함수가 없습니다." + _DEFINE,
    Refusal.OTHER_FUNCTIONS: "{name} 파일에 solution 함수가 없고 {cause}만 있습니다." + _DEFINE,
    Refusal.NO_JAVA_METHOD: "{name} 파일에 "
    "int solution(int m, int n, String[] board) 메서드가 없습니다.",
    Refusal.NO_CPP_FUNCTION: "{name} 파일에 "
    "int solution(int m, int n, vector<string> board) 함수가 없습니다: {cause}",
    Refusal.CANNOT_COPY: "{name} 함수를 다른 프로세스로 복사할 수 없습니다: {cause}",
    Refusal.BROKEN_COPY: "{name} 함수를 다른 프로세스에서 실행할 수 없습니다: {cause}",
    Refusal.NEEDS_A_THREAD: "{name} 함수를 검사할 수 없습니다. 검사 전에 시작된 스레드나 "
    "풀(pool)을 기다리는데, 검사는 다른 프로세스에서 실행되기 때문입니다. "
    "스레드나 풀을 함수 안에서 시작하거나, 풀이를 파일로 저장해서 검사하세요.",
    Refusal.NOT_A_NOTEBOOK: "{name} 파일은 주피터 노트북(형식 4)이 아니거나 손상되었습니다.",
    Refusal.BROKEN_CELL: "{name} 파일이 파이썬 문법에 맞지 않습니다({place}): {cause}",
    Refusal.BAD_ZIP: "{name} 파일의 압축을 풀 수 없습니다: {cause}",
    Refusal.TOO_MANY_ENTRIES: "{name} 안의 파일과 폴더가 최대 개수인 10,000개를 넘습니다.",
    Refusal.TOO_MUCH_UNPACKED: "{name} 안의 압축을 풀면 최대 크기인 1 GiB를 넘습니다.",
    Refusal.TOO_DEEP: "{name} 파일은 최대 깊이인 네 겹보다 더 여러 겹으로 압축되어 있습니다.",
    Refusal.NO_SOLUTION: "{name} 제출물에 .py, .ipynb, .java, .cpp, .js 파일이 없습니다. "
    "venv 같은 폴더 안은 찾지 않습니다.",
    Refusal.AT_LINE: "{reason} ({place}: {code})",
    Marking.CASE: "테스트 케이스 {number}",
    Marking.CASE_FAILS_AT: "{failure} ({place})",
    Marking.HURRIED: "{failure} (시간 초과 {count}번 뒤로는 제한 시간을 짧게 줄였습니다)",
    Marking.COLUMNS: "학생|파일|판정|통과|시간(초)|첫 번째 실패",
    Marking.SKIPPED: "채점할 수 없는 파일 {files:,}개를 건너뛰었습니다.",
    Marking.OTHER_LANGUAGE: "{name} 파일은 {language} 코드라서 채점할 수 없습니다.",
    Marking.MISSING_TOOL: "PATH에 {tool} 명령이 없어서 파일 {files:,}개를 채점하지 못했습니다. "
    "설치한 뒤 다시 채점하세요.",
    Marking.MISSING_ROWS: "중단되어 {rows:,}개 중 {missing:,}개를 채점하지 못했습니다.",
    Marking.MISSING_REPORTS: "중단되어 보고서 {missing:,}개를 만들지 못했습니다.",
    Marking.WROTE_REPORTS: "보고서 {reports:,}개를 만들었습니다. {index} 파일을 여세요.",
    Marking.SCORE: "{name} 풀이는 테스트 케이스 {total:,}개 중 {passed:,}개를 통과했습니다.",
    Marking.OWN_CASE: "이 테스트 케이스의 올바른 진행 과정은 다음과 같습니다.",
    Marking.TITLE: "채점 결과",
    Marking.CAUSES: "자주 나온 실수|풀이 수|수정 또는 힌트의 종류",
    Marking.NO_CAUSE: "원인을 알아내지 못했습니다(판정: {verdict}).",
    Marking.NOT_RUN: "풀이가 없거나 실행할 수 없습니다.",
    Marking.HARDEST_CASES: "많이 틀린 테스트 케이스|풀이 수|테스트 케이스|판",
    Change.MARK: "특정 문자를 빈칸 표시 같은 특별한 뜻으로 씁니다.",
    Change.IDIOM: "여러 행이 리스트 하나를 공유하는 등 언어 기능을 잘못 씁니다.",
    Change.SIDE: "m과 n을 바꿔 썼습니다.",
    Change.COMPARISON: "범위의 끝이나 비교 조건이 1만큼 어긋납니다.",
    Change.BOUND: "반복문의 범위나 배열의 크기가 틀립니다.",
    Change.BLANK: "블록이 떨어진 자리를 빈칸으로 바꾸지 않습니다.",
    Change.JUMP: "break 문이나 continue 문이 틀렸거나 빠졌습니다.",
    Change.DELETE: "없어야 할 문장이 있습니다.",
    Change.CONDITION: "조건식에 없어야 할 부분이 있습니다.",
    Change.WRAP: "비교하지 않거나 잘못된 형태로 비교하는 칸이 있습니다.",
    Change.RESET: "변수를 초기화하지 않습니다.",
    Change.ORDER: "반복문의 순서가 틀립니다.",
    Change.MOVE: "문장이 잘못된 반복문이나 조건문에 속해 있습니다.",
    Change.VALUE: "연산자, 숫자 또는 키워드가 틀립니다.",
    Change.COUNTER: "다른 반복 변수를 썼습니다.",
    Change.REPEAT: "반복해야 할 과정을 한 번만 실행합니다.",
    Change.NAME: "변수, 인덱스 또는 두 문장의 순서가 틀립니다.",
}
