import os
import signal

import pytest
from hypothesis import HealthCheck, settings

import friends4block as fb
from support.loading import ALL_BACKENDS, load_backend, load_solution
from support.process import need

# A shell's `&` starts us with Ctrl-C ignored, which the processes that tests interrupt inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--solution",
        action="append",
        default=[],
        metavar="FILE",
        help="also compare with the solution(m, n, board) in this Python file; may be repeated",
    )
    parser.addoption("--all", action="store_true", help="also run the tests marked `wide`")
    parser.addoption(
        "--seeds", type=int, default=1, metavar="N", help="seeds for the sweeps of mistakes"
    )


def pytest_ignore_collect(collection_path, config):
    """Without `--all`, what these import is not installed."""
    needs_notebooks = collection_path.name in ("test_jupyterlab.py", "test_notebook.py")
    return (needs_notebooks and not config.getoption("all")) or None


def pytest_collection_modifyitems(config, items):
    if not config.getoption("all"):
        config.hook.pytest_deselected(items=[item for item in items if "wide" in item.keywords])
        items[:] = [item for item in items if "wide" not in item.keywords]


def pytest_generate_tests(metafunc):
    given = [mark.args[0] for mark in metafunc.definition.iter_markers("parametrize")]
    if "seed" in metafunc.fixturenames and "seed" not in given:
        metafunc.parametrize("seed", range(metafunc.config.getoption("seeds")))


def pytest_terminal_summary(terminalreporter, config):
    passed = " ".join(report.nodeid for report in terminalreporter.stats.get("passed", []))
    covered = [name for name in fb.backends() if f"[{name}" in passed]
    terminalreporter.write_line(f"back ends covered: {', '.join(covered) or 'none'}")
    if missing := [name for name in ALL_BACKENDS if name not in fb.backends()]:
        terminalreporter.write_line(f"back ends that this CPU cannot run: {', '.join(missing)}")
    for path in config.getoption("solution"):
        terminalreporter.write_line(f"also compared with: {path}")


@pytest.fixture(scope="session", params=fb.backends())
def backend(request):
    """The package, once on each back end that this CPU can run."""
    return load_backend(request.param)


@pytest.fixture(scope="session")
def peers(request):
    """The Python solutions that every answer must agree with."""
    ours = [getattr(fb.reference, name) for name in fb.reference.__all__]
    return ours + [load_solution(path) for path in request.config.getoption("solution")]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


@pytest.fixture
def page(browser):
    """A page that can reach nothing but files."""
    page = browser.new_page(offline=True)
    yield page
    page.close()
