"""In a C++ bundle, each variant has a namespace, and puts its entry into a table."""

from ...languages.cpp import tree
from ...languages.cpp.tree import SYNTAX
from ...languages.language import FUEL, VARIANT
from ...languages.syntax import blanking, inserting, patched, text_of
from ...model import SourceFile
from .bundler import Bundler

# These come before every variant, and so before any macro of the solution's.
_START = f"""
    #include <cstdlib>
    #include <string>
    #include <vector>
    long long fuel_;
    int chosen_() {{
        fuel_ = atoll(getenv("{FUEL}"));
        return atoi(getenv("{VARIANT}"));
    }}
"""
_AS_A_FUNCTION = """
    using Rows_ = std::vector<std::string>;
    long long (*variants_[{count}])(int, int, Rows_ &);
    long long solution(int m, int n, Rows_ &board) {{ return variants_[chosen_()](m, n, board); }}
"""
_AS_A_PROGRAM = """
    void (*variants_[{count}])();
    void run_(int (*own)()) {{ exit(own()); }}
    void run_(int (*own)(int, char **)) {{ exit(own(0, nullptr)); }}
    int main() {{ variants_[chosen_()](); }}
"""
_CALL = "[](signed m_, signed n_, Rows_ &b_) -> long long { return solution(m_, n_, b_); }"
_RUN = "[] { run_(main); }"


class CppBundler(Bundler):
    tick = "if (--fuel_ < 0) throw 0;"
    trap = "if (fuel_ >= 0) throw 0;"
    is_compiled = True

    def editable_part(self, source: SourceFile) -> str:
        includes = SYNTAX.nodes(source.text, "preproc_include")
        demos = [] if source.reads_input else tree.definitions(source.text, "main")
        return patched(source.text, map(blanking, includes + demos))

    def join(self, source: SourceFile, callee: str, variants: dict[int, str]) -> str:
        parts = [text_of(line) for line in SYNTAX.nodes(source.text, "preproc_include")]
        table = _AS_A_PROGRAM if source.reads_input else _AS_A_FUNCTION
        parts += [_START, table.format(count=max(variants) + 1)]
        for number, text in variants.items():
            code = _with_a_return(text) if source.reads_input else text
            entry = f"auto set_ = variants_[{number}] = {_RUN if source.reads_input else _CALL};"
            parts.append(f"namespace friends4block_{number} {{\n{code}\n{entry} }}")
        return "\n".join(parts)


def _with_a_return(text: str) -> str:
    """In a namespace `main` is an ordinary function, which must return a value."""
    mains = tree.definitions(text, "main")
    return patched(text, [inserting(main.end_byte - 1, "return 0;") for main in mains])
