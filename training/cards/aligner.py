"""The second network, which drops most of the finder's mistakes and sets the rest upright."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn import functional

from ..networks import Network, Tensor, convolutions
from . import patches
from .pictures import Array, Dice
from .scenes import IN_SIGHT, LEGIBLE_FROM, PLACE, Scene

CUT = patches.Cut(side_px=24, index_px=13)
BATCH = 256

# The odds of an index, the shift to its middle, the cosine and sine of its turn, and the log of its scale.
ODDS, SHIFT, TURN, SCALE = 0, slice(1, 3), slice(3, 5), 5


def untrained() -> Network:
    return convolutions(3, [(16, 4, 2, 1), (32, 3, 1, 1), (32, 3, 2, 1), (48, 3, 2, 1), (64, 3, 1, 0)], 6)


def mistakes_among(places: Array, scene: Scene) -> Array:
    """Those that it cannot be expected to set right."""
    return places[patches.strays(places, scene, shift=0.5, radians=4, log_scale=0.6)]


def aligned(network: Network, picture: Array, places: Array) -> tuple[Array, Array]:
    """Better places, and the odds of each."""
    if not len(places):
        return places, np.zeros(0)
    with torch.no_grad():
        outputs = (
            network(patches.normalised(torch.from_numpy(CUT.patches(picture, places)))).flatten(1).numpy()
        )
    turns = np.exp(outputs[:, SCALE] + 1j * np.angle(outputs[:, TURN] @ (1, 1j)))
    return patches.corrected(places, outputs[:, SHIFT] @ (1, 1j), turns), outputs[:, ODDS]


def batches(scenes: list[Scene], proposals: list[Array], dice: Dice) -> Iterator[tuple[Tensor, Tensor]]:
    def examples(at: int) -> tuple[Array, Array]:
        indices = scenes[at].indices
        true = np.tile(indices[indices[:, IN_SIGHT] >= LEGIBLE_FROM, PLACE], (2, 1))
        radians = dice.arrays.choice([0.1, 0.25, 0.25, 0.25, 0.7, 3], len(true))
        spread = dice.arrays.uniform(0.4, 1.4, len(true))
        places, shifts, turns = patches.displaced(true, 0.1 * spread, radians, 0.16 * spread, dice)
        units = turns / abs(turns)
        labels = np.stack(
            [np.ones(len(true)), shifts.real, shifts.imag, units.real, units.imag, np.log(abs(turns))], 1
        )
        false = dice.arrays.permutation(mistakes_among(proposals[at], scenes[at]))[:16]
        false = patches.displaced(false, 0.04, 0.2, 0.08, dice)[0]
        return np.concatenate([places, false]), np.pad(labels, ((0, len(false)), (0, 0)))

    return patches.batches(scenes, CUT, BATCH, examples, dice)


def loss(outputs: Tensor, wanted: Tensor) -> Tensor:
    outputs = outputs.flatten(1)
    odds = functional.binary_cross_entropy_with_logits(outputs[:, ODDS], wanted[:, ODDS])
    errors = (outputs - wanted)[:, 1:] * torch.tensor([3, 3, 1.5, 1.5, 2]) * wanted[:, :1]
    return odds + functional.smooth_l1_loss(errors, 0 * errors, beta=0.1, reduction="sum") / len(wanted)
