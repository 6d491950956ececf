"""The third network, which names an upright index, or says that it is none, and tells where its card lies."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn import functional

from ..networks import Network, Tensor, convolutions
from . import patches
from .pictures import Array, Dice
from .scenes import CARD, FACE, HIDDEN_BELOW, IN_SIGHT, LEGIBLE_FROM, ON_RIGHT, PLACE, Scene

CUT = patches.Cut(side_px=40, index_px=26)
BATCH = 128
MISTAKEN_FROM = -3.5  # the aligner's odds of a mistake that is shown half of the time

# The odds of an index and of a right-hand one. Its shift, turn and log scale; the logs of its card's three
# measures. Then the odds of each rank and each suit, where labels have the face.
ODDS, RIGHT, MEASURES, RANKS, SUITS = 0, 1, slice(2, 9), slice(9, 22), slice(22, 26)
MEASURE_WEIGHTS = 3, 3, 3, 2, 0.3, 0.3, 0.6


def untrained() -> Network:
    hidden = [
        (16, 4, 2, 1),
        (32, 3, 1, 1),
        (48, 3, 2, 1),
        (48, 3, 1, 1),
        (64, 3, 2, 1),
        (64, 3, 1, 1),
        (128, 5, 1, 0),
    ]
    return convolutions(3, hidden, SUITS.stop)


def strays(places: Array, scene: Scene) -> Array:
    return places[patches.strays(places, scene, shift=0.38, radians=0.7, log_scale=0.42)]


def near_misses(scene: Scene, dice: Dice) -> Array:
    """An index on its side or upside down, where a 6 is a 9; half of one; one that is mostly hidden;
    and a whole one taken for a rank, with a large pip for its suit."""
    places = scene.indices[dice.arrays.random(len(scene.indices)) < 0.24, PLACE]
    kinds, (share, spin) = dice.arrays.integers(0, 5, len(places)), dice.arrays.uniform(
        -1, 1, (2, len(places))
    )
    larger = (2.4 + 0.7 * share) * np.exp(1.7j * spin)
    turns = np.choose(kinds, [-1, np.exp(3j * spin), 1, larger, larger])
    shifts = np.choose(
        kinds, [-0.5j * abs(share), 0.2j * share, 0.6 * np.exp(3.2j * spin), 0.24j * larger, 0.24j * larger]
    )
    hidden = scene.indices[scene.indices[:, IN_SIGHT] < HIDDEN_BELOW, PLACE][: dice.randrange(2)]
    return strays(np.concatenate([patches.corrected(places, shifts, turns), hidden]), scene)


def batches(
    scenes: list[Scene], aligned: list[tuple[Array, Array]], dice: Dice
) -> Iterator[tuple[Tensor, Tensor]]:
    """`aligned` is what the aligner made of each scene's proposals. Its worst mistakes are shown most."""

    def examples(at: int) -> tuple[Array, Array]:
        true = scenes[at].indices[scenes[at].indices[:, IN_SIGHT] >= LEGIBLE_FROM]
        spread = dice.arrays.choice([0.5, 1, 1, 2], len(true))
        places, shifts, turns = patches.displaced(
            true[:, PLACE], 0.035 * spread, 0.08 * spread, 0.06 * spread, dice
        )
        errors = shifts.real, shifts.imag, np.angle(turns), np.log(abs(turns))
        labels = np.column_stack(
            [np.ones(len(true)), true[:, ON_RIGHT], *errors, np.log(true[:, CARD]), true[:, FACE]]
        )
        offered, odds = aligned[at]
        mistakes = strays(offered[odds + dice.arrays.logistic(0, 1.3, len(odds)) > MISTAKEN_FROM], scenes[at])
        false = np.concatenate([dice.arrays.permutation(mistakes)[:8], near_misses(scenes[at], dice)])
        false = patches.displaced(false, 0.03, 0.08, 0.05, dice)[0]
        return np.concatenate([places, false]), np.pad(labels, ((0, len(false)), (0, 0)))

    return patches.batches(scenes, CUT, BATCH, examples, dice)


def loss(outputs: Tensor, wanted: Tensor) -> Tensor:
    outputs = outputs.flatten(1)
    odds = functional.binary_cross_entropy_with_logits(outputs[:, ODDS], wanted[:, ODDS])
    is_index = wanted[:, ODDS] > 0
    outputs, wanted = outputs[is_index], wanted[is_index]
    faces = wanted[:, -1].long()
    rank = functional.cross_entropy(outputs[:, RANKS], faces % 13, label_smoothing=0.002)
    suit = functional.cross_entropy(outputs[:, SUITS], faces // 13, label_smoothing=0.002)
    side = functional.binary_cross_entropy_with_logits(outputs[:, RIGHT], wanted[:, RIGHT])
    errors = (outputs[:, MEASURES] - wanted[:, MEASURES]) * torch.tensor(MEASURE_WEIGHTS)
    measures = functional.smooth_l1_loss(errors, 0 * errors, beta=0.05, reduction="sum") / len(wanted)
    return 1.5 * odds + rank + suit + 0.2 * side + 0.5 * measures
