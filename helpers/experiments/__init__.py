"""Computations for this guide alone. Its chapters call them as `experiments.MODULE.NAME`."""

from . import (
    advice,
    cubes,
    defeats,
    game_tree,
    habits,
    lines,
    minimax,
    proofs,
    q_learner,
    self_play,
    tactics,
    variants,
)

__all__ = [
    "advice",
    "cubes",
    "defeats",
    "game_tree",
    "habits",
    "lines",
    "minimax",
    "proofs",
    "q_learner",
    "self_play",
    "tactics",
    "variants",
]
