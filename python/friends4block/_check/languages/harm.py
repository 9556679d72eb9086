"""An edit can wake code that never ran. So only a harmless solution is ever edited."""

from types import FunctionType

from ..sentences import Fact, Note
from .program import Program
from .python import function_effects


def objection_to_editing(program: Program) -> Fact | None:
    """Names a line that might write, delete or start something, if there is one."""
    code = None
    if program.source:
        lines = (file.line(number) for file, number in program.language.effects(program.source))
        code = next(lines, None)
    elif isinstance(program.function, FunctionType):
        code = function_effects.in_function(program.function)
    return None if code is None else Note.MAY_HARM(code=code.strip()[:100])
