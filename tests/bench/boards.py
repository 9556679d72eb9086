"""Random boards with their answers, as the plain Rust port gives them."""

import baselines
import numpy as np


def random_array(count, side, kinds):
    return np.random.default_rng(0).integers(65, 65 + kinds, (count, side, side), np.uint8)


def as_lists(array):
    return array.view(f"S{array.shape[2]}")[..., 0].astype(str).tolist()


def answers_of(boards):
    return [baselines.plain(len(board), len(board[0]), board) for board in boards]
