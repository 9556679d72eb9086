"""How the variants of a file become one solution, in each language."""

from ...languages.cpp import CPP
from ...languages.java import JAVA
from ...languages.js import JAVASCRIPT
from ...languages.language import Language
from ...languages.python import PYTHON
from .bundler import Bundler
from .cpp import CppBundler
from .java import JavaBundler
from .js import JavaScriptBundler
from .python import PythonBundler

BUNDLERS: dict[Language, Bundler] = {
    PYTHON: PythonBundler(),
    JAVA: JavaBundler(),
    CPP: CppBundler(),
    JAVASCRIPT: JavaScriptBundler(),
}
