import signal

import pytest
from hypothesis import HealthCheck, settings

import friends4block as fb
from support.loading import load_backend, load_solution
from support.process import need

# A shell's `&` starts us with Ctrl-C ignored, which the processes that tests interrupt inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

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
    parser.addoption(
        "--seeds", type=int, default=3, metavar="N", help="seeds for the sweeps of mistakes"
    )


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames and not metafunc.definition.get_closest_marker(
        "parametrize"
    ):
        metafunc.parametrize("seed", range(metafunc.config.getoption("seeds")))


def pytest_terminal_summary(terminalreporter, config):
    passed = " ".join(report.nodeid for report in terminalreporter.stats.get("passed", []))
    covered = [name for name in fb.backends() if f"[{name}" in passed]
    terminalreporter.write_line(f"back ends covered: {', '.join(covered) or 'none'}")
    if "avx2" not in fb.backends():
        terminalreporter.write_line("back ends that this CPU cannot run: avx2")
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
