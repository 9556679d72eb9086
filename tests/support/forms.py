"""Every way of writing a board, as functions from (rows, answer) to text."""

import json


def _size(rows):
    return len(rows), len(rows[0])


def _strings(rows, opener='"', closer='"', between=", "):
    return between.join(opener + row + closer for row in rows)


def _cells(rows, between):
    return "\n".join(between.join(row) for row in rows)


def _chars(rows, brackets, quote):
    inner = (brackets[0] + _strings(row, quote, quote) + brackets[1] for row in rows)
    return brackets[0] + ",\n ".join(inner) + brackets[1]


def _record(rows, answer):
    return dict(zip("mn", _size(rows), strict=True), board=rows, answer=answer)


def _call(rows):
    return "solution({}, {}, [{}])".format(*_size(rows), _strings(rows))


def _sized(rows, text, between=" "):
    return between.join(map(str, _size(rows))) + "\n" + text


WITHOUT_AN_ANSWER = {
    "bare rows": lambda r: "\n".join(r),
    "judge": lambda r: _sized(r, "\n".join(r)),
    "double-spaced judge": lambda r: _sized(r, "\n" + "\n\n".join(r)),
    "commented judge": lambda r: "# one\n" + _sized(r, "  # note\n# between rows\n".join(r)),
    "fenced": lambda r: "``` text block\n" + "\n".join(r) + "\n\n```",
    "spaces": lambda r: _cells(r, " "),
    "tabs": lambda r: _cells(r, "\t"),
    "commas": lambda r: _cells(r, ","),
    "commas and spaces": lambda r: _cells(r, ", "),
    "semicolons": lambda r: _sized(r, _cells(r, ";"), ";"),
    "quoted csv": lambda r: "\n".join(_strings(row, between=",") for row in r),
    "quoted rows": lambda r: _strings(r, between=",\n"),
    "labelled csv": lambda r: "\n".join(
        [
            ",".join(["", *map(str, range(len(r[0])))]),
            *(",".join([str(k), *x]) for k, x in enumerate(r)),
        ]
    ),
    "python": repr,
    "tuple": lambda r: repr(tuple(r)),
    "repr": lambda r: f"Board({r})",
    "json": lambda r: json.dumps(r, indent=2),
    "json characters": lambda r: json.dumps([list(row) for row in r]),
    "curly": lambda r: f"[{_strings(r, '“', '”')}]",
    "single curly": lambda r: f"[{_strings(r, '‘', '’')}]",
    "mangled curly": lambda r: f"[{_strings(r, '”', '”')}]",
    "unquoted": lambda r: f"[{', '.join(r)}]",
    "unquoted characters": lambda r: _chars(r, "[]", ""),
    "size and list": lambda r: _sized(r, repr(r)),
    "assignment": lambda r: f"board = [\n    {_strings(r)},  # rows\n]",
    "annotated": lambda r: f"board: list[str] = {r}",
    "call": lambda r: f"print({_call(r)})",
    "keywords": lambda r: "fb.solution(board={2}, n={1}, m={0})".format(*_size(r), r),
    "java": lambda r: f"String[] board =\n    new String[]{{{_strings(r)}}}; // rows",
    "java list": lambda r: f"List<String> board = Arrays.asList({_strings(r)});",
    "java characters": lambda r: "final char [][] board = " + _chars(r, "{}", "'") + ";",
    "c++": lambda r: f"const std::vector<std::string> board{{{_strings(r)}}}; /* rows */",
    "c++ array": lambda r: "char board[{}][{}] = ".format(*_size(r)) + _chars(r, "{}", "'") + ";",
}

WITH_AN_ANSWER = {
    "assert": lambda r, a: f"assert {_call(r)} == {a}",
    "assert reversed": lambda r, a: f"assert {a} == {_call(r)}, 'a message'",
    "unittest": lambda r, a: f"self.assertEqual({_call(r)}, {a})",
    "junit": lambda r, a: (
        "assertEquals({}, new Solution().solution({}, {}, new String[] {{{}}}));".format(
            a, *_size(r), _strings(r)
        )
    ),
    "c++ assert": lambda r, a: "assert(solution({}, {}, {{{}}}) == {});".format(
        *_size(r), _strings(r), a
    ),
    "variables": lambda r, a: "m, n = {}, {}\nb = {}\nassert solution(m, n, b) == {}".format(
        *_size(r), r, a
    ),
    "fields": lambda r, a: "int m = {}, n = {}; board = {}; answer = {}".format(*_size(r), r, a),
    "arguments": lambda r, a: repr((*_size(r), r, a)) + ",",
    "pasted table": lambda r, a: "m\tn\tboard\tanswer\n{}\t{}\t[{}]\t{}".format(
        *_size(r), ", ".join(r), a
    ),
    "table row": lambda r, a: "{}\t{}\t{}\t{}".format(*_size(r), r, a),
    "markdown": lambda r, a: (
        "| answer | board | n | m |\n|:--|---|--:|---|\n| {3} | `{2}` | {1} | {0} |".format(
            *_size(r), r, a
        )
    ),
    "json lines": lambda r, a: json.dumps(_record(r, a), ensure_ascii=False),
    "json records": lambda r, a: json.dumps({"cases": [{"id": 7, **_record(r, a)}]}, indent=1),
}

FORMS = {
    name: lambda r, a, write=write: (write(r), None) for name, write in WITHOUT_AN_ANSWER.items()
}
FORMS |= {
    name: lambda r, a, write=write: (write(r, a), a) for name, write in WITH_AN_ANSWER.items()
}
