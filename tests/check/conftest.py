import pytest

from friends4block._check.explain import hints, observe
from friends4block._check.search import minimise


@pytest.fixture(autouse=True)
def loud_explanations(monkeypatch):
    """A user's report only notes a fault in its explanation. A test must fail on one."""

    def fail(finding, error):
        raise error

    monkeypatch.setattr("friends4block._check.explain._with_failure", fail)


@pytest.fixture
def no_hints(monkeypatch):
    monkeypatch.setattr(hints, "_with_hint", lambda session, finding, *_: finding)


@pytest.fixture
def unexplained(no_hints, monkeypatch):
    monkeypatch.setattr(observe, "_observation", lambda *_: None)


@pytest.fixture
def brief(monkeypatch):
    """For a failure that shrinking alone makes small, and that never depends on chance."""
    monkeypatch.setattr(minimise, "_CELLS_TO_SEARCH", 2000)
    monkeypatch.setattr(minimise, "_REPEATS", 1)
