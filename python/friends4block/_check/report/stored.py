"""Opens the reports that earlier releases pickled. What they stored is fixed, and so is this."""

from typing import Any

# The first release stored no verdict, but its headline had one of these.
_FIRST_HEADLINES = {
    " keeps state": "state",
    " at times": "chance",
    " gives a wrong answer": "wrong",
    " returns None": "none",
    " gives something that is not one integer": "type",
    " raises an exception": "exception",
    " ends without an answer": "crash",
    " does not finish": "timeout",
    " runs away with memory": "memory",
    " floods its output": "flood",
}


def migrated(state: dict[str, Any]) -> dict[str, Any]:
    if "verdict" in state:
        return state
    found = (verdict for words, verdict in _FIRST_HEADLINES.items() if words in state["_headline"])
    return {
        "verdict": "passed" if state["ok"] else next(found, "wrong"),
        "_case": state["board"] and (state["board"], state["expected"], state["actual"]),
        **state,
    }
