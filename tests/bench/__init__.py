"""The benchmark. `tests/bench/run` builds what it needs and starts it."""
