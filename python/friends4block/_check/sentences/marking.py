"""The words of `grade`."""

from .sentence import Sentence


class Marking:
    """What is said of a class."""

    CASE = Sentence(
        "case {number}",
        "테스트 케이스 {number}",
    )
    CASE_FAILS_AT = Sentence(
        "{failure} at {place}",
        "{failure} ({place})",
    )
    HURRIED = Sentence(
        "{failure} (after {count} timeouts, the other cases had a short limit)",
        "{failure} (시간 초과 {count}번 뒤로는 제한 시간을 짧게 줄였습니다)",
    )
    COLUMNS = Sentence(
        "student|file|verdict|passed|seconds|first failure",
        "학생|파일|판정|통과|시간(초)|첫 번째 실패",
    )
    SKIPPED = Sentence(
        "skipped {files:file} that cannot be graded:",
        "채점할 수 없는 파일 {files:,}개를 건너뛰었습니다.",
    )
    OTHER_LANGUAGE = Sentence(
        "{name} is written in {language}, which cannot be graded",
        "{name} 파일은 {language} 코드라서 채점할 수 없습니다.",
    )
    MISSING_TOOL = Sentence(
        "{files:file} got no marks because {tool} was not found in PATH; install it, and grade "
        "again",
        "PATH에 {tool} 명령이 없어서 파일 {files:,}개를 채점하지 못했습니다. 설치한 뒤 다시 "
        "채점하세요.",
    )
    MISSING_ROWS = Sentence(
        "stopped, with {missing:,} of {rows:row} missing",
        "중단되어 {rows:,}개 중 {missing:,}개를 채점하지 못했습니다.",
    )
    WROTE_PART = Sentence(
        "the rows that were finished are in {part}; {sheet} was not changed",
        "채점을 마친 행은 {part} 파일에 저장했습니다. {sheet} 파일은 바꾸지 않았습니다.",
    )
    MISSING_REPORTS = Sentence(
        "stopped, with {missing:report} missing",
        "중단되어 보고서 {missing:,}개를 만들지 못했습니다.",
    )
    WROTE_REPORTS = Sentence(
        "wrote {reports:report}; open {index}",
        "보고서 {reports:,}개를 만들었습니다. {index} 파일을 여세요.",
    )
    SCORE = Sentence(
        "{name} passed {passed:,} of {total:case}.",
        "{name} 풀이는 테스트 케이스 {total:,}개 중 {passed:,}개를 통과했습니다.",
    )
    OWN_CASE = Sentence(
        "This is what should happen in that case.",
        "이 테스트 케이스의 올바른 진행 과정은 다음과 같습니다.",
    )
    TITLE = Sentence(
        "Marks",
        "채점 결과",
    )
    CAUSES = Sentence(
        "Common mistakes|solutions|kind of fix or hint",
        "자주 나온 실수|풀이 수|수정 또는 힌트의 종류",
    )
    NO_CAUSE = Sentence(
        "the cause is not known (verdict: {verdict})",
        "원인을 알아내지 못했습니다(판정: {verdict}).",
    )
    NOT_RUN = Sentence(
        "there is no solution, or it cannot be run",
        "풀이가 없거나 실행할 수 없습니다.",
    )
    HARDEST_CASES = Sentence(
        "The cases that most fail|solutions|case|board",
        "많이 틀린 테스트 케이스|풀이 수|테스트 케이스|판",
    )
