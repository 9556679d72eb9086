"""The one place that asks for `friends4block[check]`."""

import sys
from importlib.util import find_spec

from .._core import __version__

_MODULES = [
    "jinja2",
    "psutil",
    "tree_sitter",
    "tree_sitter_cpp",
    "tree_sitter_java",
    "tree_sitter_javascript",
    "tree_sitter_python",
    "xlsxwriter",
]
if sys.platform == "win32":
    _MODULES.append("cloudpickle")


def require_the_extra() -> None:
    """With the version named, pip keeps the installed wheel and only adds what is missing."""
    if all(map(find_spec, _MODULES)):
        return
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    raise ImportError(
        "check and grade need more packages than the solver does. Install them with:\n"
        f'    {python} -m pip install "friends4block[check]=={__version__}"'
    )
