// Serves a C++ solution. It is compiled apart from call.cpp, so that the solution's macros and
// globals never meet these headers.

#include <cxxabi.h>
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <typeinfo>
#include <vector>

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

extern "C" long long friends4block_call(int, int, const char **);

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
    fprintf(replies, "\036[\"exception\",%s,[]]\n", text);
    fflush(replies);
}

void answer(int m, int n, const char **rows) {
    char number[24];
    snprintf(number, sizeof number, "%lld", friends4block_call(m, n, rows));
    send("answer", number);
}

void call(int m, int n, const char **rows) {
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
// It is never asked for, as each fresh state takes a new process here.
void call_in_a_fork(int m, int n, const char **rows) { call(m, n, rows); }
#else
// If the fork dies, so does this process, and in the same way.
void call_in_a_fork(int m, int n, const char **rows) {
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

std::string read_line() {
    std::string line;
    for (int byte; (byte = getc(requests)) != EOF && byte != '\n';) line += static_cast<char>(byte);
    return line;
}

// Gives the mode. A bundle finds the rest of the line in its environment.
std::string mode_of(const std::string &request) {
    static char variant[64], fuel[64];
    char mode[16] = "";
    long long numbers[2];
    if (sscanf(request.c_str(), "%15s %lld %lld", mode, numbers, numbers + 1) == 3) {
        snprintf(variant, sizeof variant, "FRIENDS4BLOCK_VARIANT=%lld", numbers[0]);
        snprintf(fuel, sizeof fuel, "FRIENDS4BLOCK_FUEL=%lld", numbers[1]);
        putenv(variant);
        putenv(fuel);
    }
    return mode;
}

}  // namespace

int main() {
    send("ready", "false");
    for (std::string mode; !(mode = mode_of(read_line())).empty();) {
        int m, n;
        sscanf(read_line().c_str(), "%d %d", &m, &n);
        std::vector<std::string> lines(m);
        std::vector<const char *> rows;
        for (std::string &line : lines) {
            line = read_line();
            rows.push_back(line.c_str());
        }
        fflush(stdout);
        if (mode == "watched") {
            setvbuf(stdout, nullptr, _IONBF, 0);
            dup2(messages, 1);
        }
        dup2(1, 2);
        (mode == "fresh" ? call_in_a_fork : call)(m, n, rows.data());
    }
    _Exit(0);
}
