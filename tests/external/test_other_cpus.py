"""The built module on older x86-64 CPUs. The emulator traps any instruction that one lacks."""

import os
import platform
import subprocess
import sys

import pytest

from support.process import PRELUDE, need

pytestmark = [
    pytest.mark.wide,
    pytest.mark.skipif(
        (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="emulates x86-64 Linux"
    ),
]

SCRIPT = """
sizes = [(6, 6), (8, 8), (9, 30), (30, 30), (70, 40)]
kinds = ["AB", "ABCDE", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "Aaz", "가나"]
boards = [fb.cases.random(m, n, letters, seed=1) for m, n in sizes for letters in kinds]
boards += [fb.cases.cascade(12, 12), fb.cases.cascade(34, 6)]
right = [fb.reference.rotate_filter(*board.shape, board) for board in boards]
assert [fb.solution(*board.shape, list(board)) for board in boards] == right
assert [fb.play(board).removed for board in boards] == fb.solve_many(boards, workers=2) == right
print(fb.backend())
"""


def on(cpu, backend=""):
    return subprocess.run(
        [need("qemu-x86_64"), "-cpu", cpu, sys.executable, "-c", PRELUDE + SCRIPT],
        env={**os.environ, "FRIENDS4BLOCK_BACKEND": backend},
        capture_output=True,
        text=True,
        timeout=300,
    )


@pytest.mark.parametrize(
    ("cpu", "chosen"),
    [
        ("qemu64", "portable"),
        ("Nehalem", "portable"),
        ("Haswell", "avx2"),
        ("EPYC-Rome", "portable"),
    ],
)
def test_each_cpu_gets_its_back_end_and_right_answers(cpu, chosen):
    done = on(cpu)
    assert (done.returncode, done.stdout) == (0, f"{chosen}\n"), done.stderr


@pytest.mark.parametrize(
    ("cpu", "forced", "why"),
    [
        ("Nehalem", "avx2", "AVX2 and BMI2"),
        ("EPYC-Rome", "avx2", "fast PEXT"),
        ("Haswell", "avx512", "AVX-512"),
    ],
)
def test_forcing_a_back_end_that_the_cpu_lacks_fails_the_import(cpu, forced, why):
    done = on(cpu, forced)
    assert (done.returncode, "ImportError" in done.stderr, why in done.stderr) == (1, True, True)
