// Serves a C++ solution. It is compiled twice. After the solution's own text it is only the call,
// so that the solution's macros and globals never meet the headers that the rest needs.

extern "C" long long friends4block_call(signed, signed, char **);

#ifdef FRIENDS4BLOCK_CALL

#include <string>
#include <vector>

// `signed`, as `int` may be a macro by now.
long long friends4block_call(signed friends4block_m, signed friends4block_n, char **friends4block_rows) {
    std::vector<std::string> friends4block_board(friends4block_rows, friends4block_rows + friends4block_m);
    return solution(friends4block_m, friends4block_n, friends4block_board);
}

#else

#include <cxxabi.h>
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <typeinfo>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define NOWHERE "NUL"
#define COPY_OF _dup
#else
#include <sys/resource.h>
#include <sys/wait.h>
#define NOWHERE "/dev/null"
// Not `dup`, which a solution may have as a global.
#define COPY_OF(stream) fcntl(stream, F_DUPFD, 3)
#endif

namespace {

FILE *requests, *replies;
int messages;

// Before the solution's own globals are made, as they may read or print.
__attribute__((constructor(101))) void take_over_the_streams() {
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
#else
    const rlimit no_core = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
#endif
    requests = fdopen(COPY_OF(0), "rb");
    replies = fdopen(COPY_OF(1), "wb");
    messages = COPY_OF(2);
    const int nowhere = fileno(fopen(NOWHERE, "r+"));
    dup2(nowhere, 0);
    dup2(nowhere, 1);
}

void send(const char *kind, const char *value) {
    fprintf(replies, "\036[\"%s\",%s,null]\n", kind, value);
    fflush(replies);
}

void send_exception(const char *what) {
    const char *mangled = abi::__cxa_current_exception_type()->name();
    const char *name = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
    char text[300];
    const int end = snprintf(text, sizeof text, "\"%.80s%s%.200s\"", name ? name : mangled, *what ? ": " : "", what) - 1;
    for (int at = 1; at < end; at++) {
        if (text[at] == '"' || text[at] == '\\' || static_cast<unsigned char>(text[at]) < ' ') text[at] = '\'';
    }
    send("exception", text);
}

void answer(int m, int n, char **rows) {
    char number[24];
    snprintf(number, sizeof number, "%lld", friends4block_call(m, n, rows));
    send("answer", number);
}

void call(int m, int n, char **rows) {
#ifdef FRIENDS4BLOCK_SANITIZED
    // Uncaught, an exception ends in the sanitizer, which knows where it came from.
    return answer(m, n, rows);
#endif
    try {
        answer(m, n, rows);
    } catch (const std::exception &error) {
        send_exception(error.what());
    } catch (...) {
        send_exception("");
    }
}

#ifdef _WIN32
const bool can_fork = false;

void call_in_a_fork(int m, int n, char **rows) { call(m, n, rows); }
#else
const bool can_fork = true;

// If the fork dies, so does this process, and in the same way.
void call_in_a_fork(int m, int n, char **rows) {
    const int answered = 113;
    int status = 0;
    const pid_t child = fork();
    if (child == 0) {
        call(m, n, rows);
        _Exit(answered);
    }
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) raise(WTERMSIG(status));
    if (WEXITSTATUS(status) != answered) _Exit(WEXITSTATUS(status));
}
#endif

}  // namespace

int main() {
    send("ready", can_fork ? "true" : "false");
    char mode[16];
    for (int m, n; fscanf(requests, "%15s %d %d", mode, &m, &n) == 3;) {
        // A cell takes up to four bytes.
        const size_t room = 4 * static_cast<size_t>(n) + 1;
        char **rows = new char *[m], *cells = new char[room * m]();
        for (int row = 0; row < m; row++) {
            rows[row] = cells + room * row;
            if (n > 0 && fscanf(requests, "%s", rows[row]) != 1) return 1;
        }
        const bool watched = strcmp(mode, "watched") == 0;
        fflush(stdout);
        if (watched) setvbuf(stdout, nullptr, _IONBF, 0);
        if (watched) dup2(messages, 1);
        dup2(1, 2);
        (strcmp(mode, "fresh") == 0 ? call_in_a_fork : call)(m, n, rows);
        delete[] rows;
        delete[] cells;
    }
    _Exit(0);
}

#endif
