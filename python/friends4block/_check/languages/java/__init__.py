"""Java."""

import re
import sys
from pathlib import Path

from ...facts import Part, Refusal
from ..program import Build, Language, SourceFile, tool, written

HARNESS = Path(__file__).with_name("Harness.java")
_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx800m"]


def _prepare(source: SourceFile, folder: Path) -> Build:
    javac, java = (tool(source, Refusal.NO_JDK, name) for name in ("javac", "java"))
    # A class that is not public may be in a file of any name.
    kind = r"(?=(\s+(final|abstract|static))*\s+(class|interface|enum|record)\s)"
    copy = written(folder / "Solution.java", re.sub(rf"\bpublic{kind}", " " * 6, source.text))
    (folder / "classes").mkdir()
    classes, quick = str(folder / "classes"), [f"-J{option}" for option in _JVM]
    options = ["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-cp", classes, "-d", classes]
    start = [java, *_JVM, "-cp", classes, "friends4block.Harness", classes]
    return Build(start, [javac, *quick, *options, str(copy), str(HARNESS)], copy)


JAVA = Language(
    (".java",),
    _prepare,
    "System.out.println({callee}({m}, {n}, new String[] {{{rows}}})); // should be {answer}",
    Part.PASTE_IN_JAVA,
    # Java turns class names into file names by the locale, which must be able to spell Korean ones.
    env={"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {},
)
