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
        "{failure} (after {count} timeouts, harder cases had a short limit)",
        "{failure} (시간 초과 {count}번 뒤로는 더 큰 케이스의 제한 시간을 줄였습니다)",
    )
    COLUMNS = Sentence(
        "student|file|verdict|passed|seconds|first failure",
        "학생|파일|판정|통과|시간(초)|첫 번째 실패",
    )
    SKIPPED = Sentence(
        "skipped {files:file} with no student's solution:",
        "학생의 풀이가 아닌 파일 {files:,}개는 채점하지 않았습니다.",
    )
    OTHER_LANGUAGE = Sentence(
        "{name} is written in {language}, which cannot be graded",
        "{name} 파일은 {language} 코드라서 채점할 수 없습니다.",
    )
    OTHER_ARCHIVE = Sentence(
        "{name} cannot be unpacked, as only zip files can; unpack it, and grade again",
        "{name} 파일은 zip 형식이 아니라서 압축을 풀 수 없습니다. 직접 푼 뒤 다시 채점하세요.",
    )
    IN_DOUBT = Sentence(
        "nothing was graded, as the names do not say whether these are one student's or several "
        "students':",
        "다음 파일들이 한 학생의 것인지 여러 학생의 것인지 이름만으로는 알 수 없어서 채점하지 "
        "않았습니다.",
    )
    GIVE_A_PATTERN = Sentence(
        "Rename them, or give --student REGEX. Its first group in a path is the student:\n"
        '  --student "([^/]+)/[^/]+$"    the folder that holds the file\n'
        '  --student "([^/]+)[.][^/]+$"  the name of the file\n'
        '  --student "([0-9]{{5,}})"       a student number',
        "이름을 바꾸거나 --student 정규식을 지정하세요. 첫 번째 그룹이 학생이 됩니다.\n"
        '  --student "([^/]+)/[^/]+$"    파일이 들어 있는 폴더\n'
        '  --student "([^/]+)[.][^/]+$"  파일 이름\n'
        '  --student "([0-9]{{5,}})"       학번',
    )
    NOBODY_MATCHES = Sentence(
        "the pattern after --student is found in no file's path",
        "--student 정규식과 일치하는 파일 경로가 없습니다.",
    )
    CUTS_A_NUMBER = Sentence(
        "the pattern after --student finds {student} in {path}, which is only part of a number, "
        "so two students could become one",
        "--student 정규식이 {path} 경로에서 숫자의 일부({student})만 찾습니다. 서로 다른 학생이 "
        "합쳐질 수 있습니다.",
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
    FIRST_FAILURE = Sentence(
        "The first case that it failed in the marking:",
        "채점에서 처음으로 틀린 테스트 케이스는 다음과 같습니다.",
    )
    ONLY_OWN_CASES = Sentence(
        "it fails only on cases of this marking, and passes those of check",
        "check 명령의 테스트 케이스는 통과하고, 이번 채점의 테스트 케이스만 틀립니다.",
    )
    TITLE = Sentence(
        "Marks",
        "채점 결과",
    )
    CAUSES = Sentence(
        "Common mistakes",
        "자주 나온 실수",
    )
    NO_CAUSE = Sentence(
        "the cause is not known (verdict: {verdict})",
        "원인을 알아내지 못했습니다(판정: {verdict}).",
    )
    FAILS_WHEN = Sentence(
        "it fails only on boards on which {trait}",
        "다음 경우에만 틀립니다: {trait}",
    )
    KEEPS_STATE = Sentence(
        "it keeps state between calls",
        "이전 호출의 값이 남습니다.",
    )
    ENDS_WITH = Sentence(
        "it gives no answer: {ending}",
        "답을 내지 못합니다: {ending}",
    )
    SEE_THE_PAGE = Sentence(
        "wrong answers, for reasons that the pages give",
        "오답입니다. 자세한 내용은 학생별 페이지에 있습니다.",
    )
    NOT_RUN = Sentence(
        "there is no solution, or it cannot be run",
        "풀이가 없거나 실행할 수 없습니다.",
    )
    SO_MANY = Sentence(
        "{count:solution}",
        "풀이 {count:,}개",
    )
    HARDEST_CASES = Sentence(
        "The cases that most solutions fail",
        "많이 틀린 테스트 케이스",
    )
