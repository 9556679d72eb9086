"""What may lead a learner to the mistake."""

from .sentence import Sentence


class Hint:
    """A possible cause, with its evidence."""

    STATE = Sentence(
        "Possibly it keeps state between calls. Look for a global variable, a static field or a "
        "default argument that one call changes and the next call reads.",
        "이전 호출의 값이 남는 것 같습니다. 한 호출에서 바꾸고 다음 호출에서 읽는 전역 변수, "
        "static 필드, 기본 인자가 있는지 찾아보세요.",
    )
    KEPT = Sentence(
        "It keeps state between calls in {names}. When we reset that before each call, it passed "
        "all {boards:board}.",
        "{names} 변수에 이전 호출의 값이 남습니다. 호출할 때마다 초기화해 보니 테스트 케이스 "
        "{boards:,}개를 모두 통과했습니다.",
    )
    CHANCE = Sentence(
        "Possibly it depends on chance, because one board gave different results. Look for the "
        "order of a set, a variable that is read before it is set, or state between calls.",
        "같은 입력에서 실행할 때마다 결과가 다릅니다. 집합(set)의 순서에 의존하는 코드, "
        "초기화하지 않은 변수, 이전 호출에서 남은 값이 있는지 찾아보세요.",
    )
    LETTERS = Sentence(
        "Possibly it depends on which letters are used, but A to Z must all work alike. It is "
        "right on the same board when {old} is changed to {new}.",
        "문자에 따라 결과가 달라지는 것 같습니다. A부터 Z까지 모두 똑같이 다뤄야 합니다. 같은 "
        "판에서 {old} 블록을 {new} 블록으로 바꾸면 정답이 나옵니다.",
    )
    EMPTY_SQUARES = Sentence(
        "Possibly it counts four empty cells as a square, or never clears removed blocks. It "
        "finished only on the boards that have no square.",
        "빈칸 네 개도 2x2로 세거나 지운 자리를 빈칸으로 바꾸지 않아서 무한 루프에 빠지는 것 "
        "같습니다. 지울 블록이 없는 판에서만 실행이 끝났습니다.",
    )
    MISTAKE = Sentence(
        "Possibly {mistake}. A solution with that mistake gave the same answers as yours on "
        "{boards:board}.",
        "{mistake} 테스트 케이스 {boards:,}개에서, 이 실수를 일부러 넣은 풀이와 답이 같았습니다.",
    )
    SEVERAL = Sentence(
        "{sentences}",
        "{sentences}",
    )
    PATTERN = Sentence(
        "It failed only on boards on which {trait}: on {failed:,} of {with_it:,} such boards. It "
        "was right on all {others:,} others.",
        "'{trait}' 조건의 테스트 케이스에서만 틀렸습니다({with_it:,}개 중 {failed:,}개). "
        "나머지 {others:,}개는 모두 맞혔습니다.",
    )
    NEARLY_ALWAYS = Sentence(
        "It failed on nearly every board that has a square: on {failed:,} of {boards:,}.",
        "2x2가 있는 테스트 케이스를 거의 다 틀립니다({boards:,}개 중 {failed:,}개).",
    )
    TOO_HIGH = Sentence(
        "Each wrong answer was too high.",
        "오답은 모두 정답보다 컸습니다.",
    )
    TOO_LOW = Sentence(
        "Each wrong answer was too low.",
        "오답은 모두 정답보다 작았습니다.",
    )


class Note:
    """Other things to know."""

    ONLY_STATE = Sentence(
        "It is right on every board if it starts again for each one. It fails only when it is "
        "called more than once.",
        "판마다 새로 실행하면 모두 맞습니다. 두 번 이상 호출할 때만 틀립니다.",
    )
    ALSO_STATE = Sentence(
        "It also keeps state between calls, so it was started again for each board. Check whether "
        "the same values are kept from one round to the next.",
        "이전 호출의 값이 남는 문제도 있어서 테스트 케이스마다 새로 실행했습니다. 그 값이 "
        "라운드가 바뀔 때도 남지 않는지 확인하세요.",
    )
    ALSO_SLOW = Sentence(
        "It is also too slow on some larger boards.",
        "더 큰 판에서는 시간 초과도 발생합니다.",
    )
    SKIPPED_CELL = Sentence(
        "A whole cell was skipped, as it is not valid Python at {place}: {cause}.",
        "{place}에 문법 오류가 있어서 그 셀 전체를 건너뛰었습니다: {cause}",
    )
    SKIPPED = Sentence(
        "The code at {place}, outside any function, failed and was skipped: {cause}.",
        "{place}의 코드는 함수 밖에 있으며, 실행에 실패해서 건너뛰었습니다: {cause}",
    )
    NO_RETURN = Sentence(
        "A function that ends without `return` gives {actual}. Printing the answer does not "
        "return it.",
        "`return` 없이 끝나는 함수는 {actual} 값을 반환합니다. 답은 출력하지 말고 반환해야 합니다.",
    )
    MAIN_BLOCK = Sentence(
        'The check does not run code under `if __name__ == "__main__":`.',
        '검사할 때는 `if __name__ == "__main__":` 아래의 코드를 실행하지 않습니다.',
    )
    PROMPT = Sentence(
        'The text in `input("...")` is printed too. Print nothing but the answer.',
        '`input("...")` 안의 문구도 함께 출력됩니다. 답만 출력하세요.',
    )
    END_OF_INPUT = Sentence(
        "The input is one line with m and n, and then m rows. Check how many lines your program "
        "reads, and do not wait for Enter at the end.",
        "입력은 m과 n이 적힌 한 줄과 그 뒤의 행 m개뿐입니다. 프로그램이 몇 줄을 읽는지 확인하고, "
        "마지막에 Enter 입력을 기다리지 마세요.",
    )
    PLAIN_BUILD = Sentence(
        "A plain build may hide this error, and the test below may pass there. To see the error, "
        "compile with these options:\n{options}",
        "일반 빌드에서는 이 오류가 드러나지 않아 아래 테스트를 통과할 수도 있습니다. 오류를 직접 "
        "보려면 다음 옵션으로 컴파일하세요.\n{options}",
    )
    BORROWED = Sentence(
        "This file has no solution of its own. It only imports one from friends4block, so that is "
        "what was tested.",
        "이 파일에는 직접 작성한 풀이가 없습니다. friends4block에서 가져온 풀이를 검사한 "
        "결과입니다.",
    )
    MAY_HARM = Sentence(
        "No edits were tried, because an edit could make this code write, delete or start "
        "something: `{code}`. Remove it, and check again.",
        "코드를 고쳐서 실행하면 다음 부분이 파일을 바꾸거나 다른 프로그램을 실행할 수도 있어서, "
        "고치는 방법은 찾지 않았습니다: `{code}`. 이 부분을 지우고 다시 검사하세요.",
    )
    NOT_EXPLAINED = Sentence(
        "Part of this report is missing because of a bug in friends4block ({error}). The verdict "
        "and the board are still right.",
        "friends4block 내부 오류로 설명의 일부가 빠졌습니다({error}). 검사 결과와 표시된 판에는 "
        "영향이 없습니다.",
    )


class Seen:
    """What a trace of a Python solution shows."""

    WRONG_GRID = Sentence(
        "After round {round}, your grid `{grid}` differs from the right board.",
        "{round}라운드가 끝난 뒤 `{grid}`의 상태가 정답과 다릅니다.",
    )
    SQUARE_LEFT = Sentence(
        "Your grid `{grid}` still has a square when it stops, after {rounds:round}.",
        "{rounds}라운드 뒤에 멈췄지만 `{grid}` 변수에 지울 블록이 남아 있습니다.",
    )
    WRONG_COUNT = Sentence(
        "Your grid `{grid}` is right after every round, but the count is wrong.",
        "`{grid}`의 상태는 라운드마다 정답과 같지만, 지운 블록의 개수를 잘못 셉니다.",
    )
    WRONG_COUNTER = Sentence(
        "Your grid `{grid}` is right after every round, but the count is wrong. After round "
        "{round}, `{counter}` is {value} and the right total is {total}.",
        "`{grid}`의 상태는 라운드마다 정답과 같지만, 지운 블록의 개수를 잘못 셉니다. "
        "{round}라운드가 끝난 뒤 `{counter}`의 값은 {value}인데, 정답은 {total}입니다.",
    )
    ENDLESS_LOOP = Sentence(
        "After {steps:,} steps, your code is still in a loop.",
        "{steps:,}단계를 실행해도 반복문이 끝나지 않습니다. 무한 루프인 것 같습니다.",
    )
    ENDLESS_AT_REST = Sentence(
        "After {steps:,} steps, your code is still in a loop, and your grid `{grid}` has stopped "
        "changing.",
        "{steps:,}단계를 실행해도 반복문이 끝나지 않고, `{grid}`의 상태도 더 이상 바뀌지 "
        "않습니다. 무한 루프인 것 같습니다.",
    )
    ENDLESS_CHANGING = Sentence(
        "After {steps:,} steps, your code is still in a loop, and your grid `{grid}` is still "
        "changing.",
        "{steps:,}단계를 실행해도 반복문이 끝나지 않고, `{grid}`의 상태는 계속 바뀝니다.",
    )
    BAD_INDEX = Sentence(
        "The index is {index}, but `{container}` has length {size}.",
        "인덱스는 {index}인데, `{container}`의 길이는 {size}입니다.",
    )
    BAD_INDEX_OF_SHAPE = Sentence(
        "The index is {index}, but `{container}` has shape {size}.",
        "인덱스는 {index}인데, `{container}`의 shape 값은 {size}입니다.",
    )
    VALUES = Sentence(
        "At that moment, {names}.",
        "이때 변수의 값은 {names}입니다.",
    )
