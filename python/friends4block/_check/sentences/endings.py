"""How a call ends if it gives no answer."""

from .sentence import Sentence


class Ending:
    """What came of a call in place of a result."""

    TIME = Sentence(
        "no answer in {seconds:g} s",
        "{seconds:g}초 안에 답이 나오지 않았습니다",
    )
    MEMORY = Sentence(
        "more than 1 GiB of memory in use",
        "메모리를 1 GiB 넘게 썼습니다",
    )
    FLOOD = Sentence(
        "too much output",
        "출력이 너무 많습니다",
    )
    JAVA_HEAP = Sentence(
        "more than 800 MiB of Java's heap in use",
        "자바 힙을 800 MiB 넘게 썼습니다",
    )
    STATUS = Sentence(
        "the program ended with status {status}",
        "프로그램이 종료되었습니다(종료 코드 {status})",
    )
    CRASH = Sentence(
        "the program crashed with {cause}",
        "프로그램이 비정상 종료되었습니다({cause})",
    )
    WITH_MESSAGES = Sentence(
        "{ending}. {messages}",
        "{ending}. {messages}",
    )
    OUTPUT = Sentence(
        "the output {text}",
        "출력한 내용은 {text}입니다",
    )
    NO_OUTPUT = Sentence(
        "no output",
        "아무것도 출력하지 않았습니다",
    )
    NO_RESULT = Sentence(
        "nothing",
        "반환한 값이 없습니다",
    )
    TRAPPED = Sentence(
        "the program was stopped by one of our checks",
        "friends4block의 검사에 걸려 실행이 멈췄습니다",
    )


class Undefined:
    """Undefined behaviour that the checks of our C++ builds have found."""

    ARRAY = Sentence(
        "Our bounds check stopped it: index {index} is out of bounds for an array of type {type}.",
        "friends4block의 범위 검사가 실행을 멈췄습니다. {index}번 인덱스는 {type} 배열의 범위를 "
        "벗어납니다.",
    )
    STRING = Sentence(
        "Our bounds check stopped it: an index is out of bounds for a string.",
        "friends4block의 범위 검사가 실행을 멈췄습니다. 인덱스가 문자열의 범위를 벗어납니다.",
    )
    CONTAINER = Sentence(
        "Our bounds check stopped it: an index is out of bounds for a vector or another container.",
        "friends4block의 범위 검사가 실행을 멈췄습니다. 인덱스가 vector 같은 컨테이너의 범위를 "
        "벗어납니다.",
    )
    EMPTY = Sentence(
        "Our bounds check stopped it: it reads or removes an item of an empty container.",
        "friends4block의 범위 검사가 실행을 멈췄습니다. 빈 컨테이너에서 원소를 읽거나 꺼냅니다.",
    )
    MEMORY = Sentence(
        "It reads or writes memory that is out of bounds or freed ({cause}).",
        "범위를 벗어났거나 이미 해제된 메모리에 접근합니다({cause}).",
    )
    NO_RETURN = Sentence(
        "A function reaches its end without returning a value.",
        "함수가 값을 반환하지 않고 끝납니다.",
    )
    ARRAY_OR_NO_RETURN = Sentence(
        "Our bounds check stopped it: an index is out of bounds for an array, or a function "
        "reaches its end without returning a value.",
        "friends4block의 범위 검사가 실행을 멈췄습니다. 인덱스가 배열의 범위를 벗어나거나, 함수가 "
        "값을 반환하지 않고 끝납니다.",
    )
    OTHER = Sentence(
        "A check in our build found this error: {cause}.",
        "검사용 빌드에서 다음 오류를 찾았습니다: {cause}",
    )


# By the exit status that Windows gives.
WINDOWS_CRASHES: dict[int, Sentence] = {
    0xC0000005: Sentence(
        "an access violation",
        "잘못된 메모리 접근",
    ),
    0xC000001D: Sentence(
        "an illegal instruction",
        "잘못된 CPU 명령어",
    ),
    0xC0000094: Sentence(
        "a division by zero",
        "0으로 나누기",
    ),
    0xC00000FD: Sentence(
        "a stack overflow",
        "스택 오버플로",
    ),
    0xC0000374: Sentence(
        "a corrupted heap",
        "힙 손상",
    ),
    0xC0000409: Sentence(
        "a failed check",
        "실행 중 검사 실패",
    ),
}
