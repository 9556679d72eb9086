# Sourced from the project's root. `prepare GROUP` makes and enters a virtual environment that has
# that dependency group of pyproject.toml and this project, as a wheel built from its sdist.
prepare() {
    local venv=${FRIENDS4BLOCK_VENV:-.venv}
    [ -x "$venv/bin/python" ] || "${PYTHON:-python3}" -m venv "$venv"
    # shellcheck disable=SC1091
    . "$venv/bin/activate"
    python -m pip install --quiet 'pip>=25.1'
    python -m pip install --quiet --group "$1" --group build
    rm -rf target/tested
    maturin sdist --out target/tested
    python -m pip wheel --quiet --no-deps --no-build-isolation --no-cache-dir \
        --wheel-dir target/tested target/tested/*.tar.gz
    python -m pip install --quiet --no-deps --force-reinstall target/tested/*.whl
    python -m pip install --quiet target/tested/*.whl
}
