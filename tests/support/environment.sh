# Sourced from the project's root. `prepare GROUP` makes and enters a virtual environment that has
# that dependency group of pyproject.toml and a wheel of this project. Cargo keeps its build folder.
# `prepare GROUP ""` leaves out the extra.
prepare() {
    local venv=${FRIENDS4BLOCK_VENV:-.venv}
    [ -x "$venv/bin/python" ] || "${PYTHON:-python3}" -m venv "$venv"
    # shellcheck disable=SC1091
    . "$venv/bin/activate"
    python -m pip install --quiet 'pip>=25.1'
    python -m pip install --quiet --group "$1" --group build
    rm -rf target/tested
    maturin build --quiet --release --interpreter python --out target/tested
    python -m pip install --quiet --no-deps --force-reinstall target/tested/*.whl
    python -m pip install --quiet "$(echo target/tested/*.whl)${2-[check]}"
}
