// Calls the solution. Its file is included as it is, so that a compiler quotes the right lines.

#define main friends4block_main
#include "submitted.cpp"

#include <string>
#include <vector>

// `signed`, and these long names, as `int` or `m` may be a macro by now.
extern "C" long long friends4block_call(signed friends4block_m, signed friends4block_n, const char **friends4block_rows) {
    std::vector<std::string> friends4block_board(friends4block_rows, friends4block_rows + friends4block_m);
    return solution(friends4block_m, friends4block_n, friends4block_board);
}
