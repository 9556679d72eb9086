"""Why a solution cannot be run."""

from .sentence import Sentence


class Refusal:
    """The cause is in what was handed in, and no board is to blame."""

    EMPTY_COMMAND = Sentence(
        "the command is empty",
        "명령이 비어 있습니다.",
    )
    UNKNOWN_COMMAND = Sentence(
        "cannot run the command: {word} was not found in PATH",
        "PATH에서 {word} 프로그램을 찾지 못해 명령을 실행할 수 없습니다.",
    )
    COMMAND_FAILS = Sentence(
        "cannot run the command: {cause}",
        "명령을 실행할 수 없습니다: {cause}",
    )
    UNREADABLE = Sentence(
        "{name}: {cause}",
        "{name} 파일을 읽을 수 없습니다: {cause}",
    )
    MISSING = Sentence(
        "{name}: No such file or directory",
        "{name} 파일이 없습니다.",
    )
    OTHER_LANGUAGE = Sentence(
        "{name} is written in {language}, which needs --command. Make it read the board from "
        'standard input, and run: friends4block check --command "CMD"',
        "{name} 파일은 {language} 코드라서 --command 옵션이 필요합니다. 표준 입력에서 판을 읽도록 "
        '작성한 뒤 이렇게 실행하세요: friends4block check --command "명령"',
    )
    NOT_A_FILE = Sentence(
        "{name} is not a regular file",
        "{name} 경로는 일반 파일이 아닙니다.",
    )
    NOT_A_NOTEBOOK = Sentence(
        "{name} is not a notebook in Jupyter's format 4, or is damaged",
        "{name} 파일은 주피터 노트북(형식 4)이 아니거나 손상되었습니다.",
    )
    BAD_ZIP = Sentence(
        "{name} cannot be unpacked: {cause}",
        "{name} 파일의 압축을 풀 수 없습니다: {cause}",
    )
    TOO_MANY_ENTRIES = Sentence(
        "{name} goes past the limit of 10,000 files and folders",
        "{name} 안의 파일과 폴더가 최대 개수인 10,000개를 넘습니다.",
    )
    TOO_MUCH_UNPACKED = Sentence(
        "{name} goes past the limit of 1 GiB when it is unpacked",
        "{name} 안의 압축을 풀면 최대 크기인 1 GiB를 넘습니다.",
    )
    TOO_DEEP = Sentence(
        "{name} goes past the limit of four zips, one inside another",
        "{name} 파일은 최대 깊이인 네 겹보다 더 여러 겹으로 압축되어 있습니다.",
    )
    NO_SOLUTION = Sentence(
        "{name} has no .py, .ipynb, .java, .cpp or .js file (folders such as venv are not "
        "searched)",
        "{name} 제출물에 .py, .ipynb, .java, .cpp, .js 파일이 없습니다. venv 같은 폴더 안은 찾지 "
        "않습니다.",
    )
    TOO_LARGE = Sentence(
        "{name} is larger than 16 MiB, which is the limit",
        "{name} 파일이 최대 크기인 16 MiB보다 큽니다.",
    )
    NO_JDK = Sentence(
        "{name} needs {tool}, which was not found in PATH. Install a JDK, such as Temurin.",
        "{name} 파일을 실행하려면 {tool} 명령이 필요한데, PATH에서 찾지 못했습니다. Temurin 같은 "
        "JDK를 설치하세요.",
    )
    NO_CPP_COMPILER = Sentence(
        "{name} needs {tool}, which was not found in PATH. Install GCC (on Windows, MinGW-w64) or "
        "Clang, or set CXX to one.",
        "{name} 파일을 실행하려면 {tool} 명령이 필요한데, PATH에서 찾지 못했습니다. "
        "GCC(윈도우에서는 MinGW-w64)나 Clang을 설치하거나, CXX에 컴파일러 경로를 지정하세요.",
    )
    NO_NODE = Sentence(
        "{name} needs {tool}, which was not found in PATH. Install Node.js.",
        "{name} 파일을 실행하려면 {tool} 명령이 필요한데, PATH에서 찾지 못했습니다. Node.js를 "
        "설치하세요.",
    )
    NOT_TEXT = Sentence(
        "{name} is not text, or is in UTF-32 or in UTF-16 with no byte order mark; save it as "
        "UTF-8",
        "{name} 파일을 텍스트로 읽을 수 없습니다. UTF-8로 저장하세요",
    )
    COMPILER_LIMIT = Sentence(
        "{name} takes too much time or memory to compile",
        "{name} 파일을 컴파일하는 데 시간이나 메모리가 너무 많이 듭니다.",
    )
    DOES_NOT_COMPILE = Sentence(
        "{name} does not compile:\n{messages}",
        "{name} 파일에 컴파일 오류가 있습니다.\n{messages}",
    )
    NOT_PYTHON = Sentence(
        "{name} is not valid Python at {place}: {cause}",
        "{name} 파일이 파이썬 문법에 맞지 않습니다({place}): {cause}",
    )
    UNKNOWN_SUFFIX = Sentence(
        "{name} is not valid Python at {place}: {cause}. A file in another language must end in "
        ".java, .cpp or .js.",
        "{name} 파일이 파이썬 문법에 맞지 않습니다({place}): {cause}. 다른 언어라면 확장자를 "
        ".java, .cpp, .js 중 하나로 바꾸세요.",
    )
    NOT_JAVASCRIPT = Sentence(
        "{name} is not valid JavaScript: {cause}",
        "{name} 파일이 자바스크립트 문법에 맞지 않습니다: {cause}",
    )
    DOES_NOT_LOAD = Sentence(
        "{name} does not load: {cause}",
        "{name} 파일을 불러오지 못했습니다: {cause}",
    )
    NO_FUNCTION = Sentence(
        "{name} has no function named solution. Define solution(m, n, board).",
        "{name} 파일에 solution 함수가 없습니다. solution(m, n, board) 함수를 작성하세요.",
    )
    OTHER_FUNCTIONS = Sentence(
        "{name} has no function named solution, only {cause}. Define solution(m, n, board).",
        "{name} 파일에 solution 함수가 없고 {cause}만 있습니다. solution(m, n, board) 함수를 "
        "작성하세요.",
    )
    BORROWED = Sentence(
        "{name} has no solution of its own: it only imports one from friends4block",
        "{name} 파일에는 직접 작성한 풀이가 없습니다. friends4block의 풀이를 가져오기만 합니다.",
    )
    NO_JAVA_METHOD = Sentence(
        "{name} has no method int solution(int m, int n, String[] board)",
        "{name} 파일에 int solution(int m, int n, String[] board) 메서드가 없습니다.",
    )
    NO_CPP_FUNCTION = Sentence(
        "{name} has no function int solution(int m, int n, vector<string> board): {cause}",
        "{name} 파일에 int solution(int m, int n, vector<string> board) 함수가 없습니다: {cause}",
    )
    CANNOT_COPY = Sentence(
        "{name} cannot be copied to another process: {cause}",
        "{name} 함수를 다른 프로세스로 복사할 수 없습니다: {cause}",
    )
    BROKEN_COPY = Sentence(
        "{name} cannot run in another process: {cause}",
        "{name} 함수를 다른 프로세스에서 실행할 수 없습니다: {cause}",
    )
    NEEDS_A_THREAD = Sentence(
        "{name} cannot be checked. It waits for a thread or a pool that was started before the "
        "check, but the check runs in another process. Start it inside the function, or check a "
        "file.",
        "{name} 함수를 검사할 수 없습니다. 검사 전에 시작된 스레드나 풀(pool)을 기다리는데, "
        "검사는 다른 프로세스에서 실행되기 때문입니다. 스레드나 풀을 함수 안에서 시작하거나, "
        "풀이를 파일로 저장해서 검사하세요.",
    )
    AT_LINE = Sentence(
        "{reason}, at {place}: {code}",
        "{reason} ({place}: {code})",
    )


class Trouble:
    """The cause is in this computer, so no solution gets a verdict."""

    TOOLCHAIN = Sentence(
        "this computer cannot run {language}: even a trivial solution fails. {cause}",
        "이 컴퓨터에서는 {language} 코드를 실행할 수 없습니다. 아주 간단한 풀이도 실패합니다. "
        "{cause}",
    )
    DISK = Sentence(
        "this computer's disk is full, so even a right solution may fail. Free some space in "
        "{folder}",
        "디스크가 가득 차서 맞는 풀이도 실패할 수 있습니다. {folder} 폴더가 있는 디스크의 공간을 "
        "확보하세요.",
    )
    DESCRIPTORS = Sentence(
        "this computer allows too few open files, so even a right solution may fail. Raise that "
        "limit, with ulimit -n",
        "열 수 있는 파일 수의 제한이 너무 낮아서 맞는 풀이도 실패할 수 있습니다. ulimit -n "
        "명령으로 제한을 높이세요.",
    )
    MEMORY = Sentence(
        "this computer has too little memory or a memory limit, so even a right solution may "
        "fail. Each solution may use 1 GiB",
        "메모리가 부족하거나 제한되어 있어서 맞는 풀이도 실패할 수 있습니다. 풀이 하나가 1 "
        "GiB까지 쓸 수 있어야 합니다.",
    )
    THREADS = Sentence(
        "this computer cannot start another thread, because of a limit on its memory or processes",
        "메모리나 프로세스 수의 제한 때문에 스레드를 시작할 수 없습니다.",
    )
