"""Small upright pictures of a place, as patches.cpp cuts them, and the ways in which a place can be out.

A place is its middle and the step from its foot to its top. Both are taken as complex numbers here.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import torch

from ..networks import Tensor
from .pictures import Array, Dice, pyramid
from .scenes import HIDDEN_BELOW, IN_SIGHT, Scene

TALLEST_PX = 42  # of a place, in the level that it is cut from
SHUFFLED = 8192  # patches, so that a batch has few from one scene


@dataclass
class Cut:
    side_px: int
    index_px: float

    def patches(self, picture: Array, places: Array) -> Array:
        cut = np.empty((len(places), self.side_px, self.side_px, 3), np.uint8)
        middles, ups = as_complex(places)
        levels = pyramid(picture) if abs(ups).max() > TALLEST_PX else [picture]
        chosen = np.clip(np.ceil(np.log2(abs(ups) / TALLEST_PX)), 0, len(levels) - 1).astype(int)
        steps = 1j * ups / self.index_px / 2**chosen  # one pixel to the right
        origins = (middles + 0.5 + 0.5j) / 2**chosen - (1 + 1j) * (0.5 + steps * (self.side_px - 1) / 2)
        maps = np.stack([steps.real, -steps.imag, origins.real, steps.imag, steps.real, origins.imag], 1)
        for patch, level, to_level in zip(cut, chosen, maps.reshape(-1, 2, 3)):
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            cv2.warpAffine(levels[level], to_level, patch.shape[:2], patch, flags, cv2.BORDER_REPLICATE)
        return cut


def as_complex(places: Array) -> tuple[Array, Array]:
    return places[:, 0] + 1j * places[:, 1], places[:, 2] + 1j * places[:, 3]


def corrected(places: Array, shifts: Array, turns: Array) -> Array:
    """A shift is in the place's own heights, to its right and down. A turn's size is the change of scale."""
    middles, ups = as_complex(places)
    middles, ups = middles + 1j * ups * shifts, ups * turns
    return np.stack([middles.real, middles.imag, ups.real, ups.imag], 1)


def displaced(
    places: Array, shift: Array, radians: Array, log_scale: Array, dice: Dice
) -> tuple[Array, Array, Array]:
    """Places that are out by these standard deviations, with the shifts and turns that correct them."""
    normal = dice.arrays.standard_normal((4, len(places)))
    shifts, turns = shift * (normal[0] + 1j * normal[1]), np.exp(
        log_scale * normal[2] + 1j * radians * normal[3]
    )
    return corrected(places, -shifts / turns, 1 / turns), shifts, turns


def strays(places: Array, scene: Scene, shift: float, radians: float, log_scale: float) -> Array:
    """Which of the places are further than this from every index."""
    middles, ups = as_complex(places)
    true_middles, true_ups = as_complex(scene.indices[scene.indices[:, IN_SIGHT] >= HIDDEN_BELOW])
    turns = np.log(ups[:, None] / true_ups)
    is_near = abs(middles[:, None] - true_middles) < shift * abs(true_ups)
    return ~(is_near & (abs(turns.imag) < radians) & (abs(turns.real) < log_scale)).any(axis=1)


def normalised(patches: Tensor) -> Tensor:
    """From (count, height, width, 3) to what a network takes. The colours are scaled together."""
    flat = patches.flatten(1).float()
    flat = flat - flat.mean(1, keepdim=True)
    flat /= flat.norm(dim=1, keepdim=True) / flat.shape[1] ** 0.5 + 2
    return flat.view(patches.shape).permute(0, 3, 1, 2)


def recoloured(patches: Tensor) -> Tensor:
    """Under another lamp, and through a camera that is duller or more vivid."""
    count = len(patches)
    vividness = torch.empty(count, 1, 1).uniform_(0.55, 1.2)
    mixing = (vividness * torch.eye(3) + (1 - vividness) / 3) * (0.05 * torch.randn(count, 1, 3)).exp()
    return (patches.view(count, -1, 3).float() @ mixing).clamp_(0, 255).view(patches.shape)


def batches(
    scenes: list[Scene], cut: Cut, size: int, examples: Callable[[int], tuple[Array, Array]], dice: Dice
) -> Iterator[tuple[Tensor, Tensor]]:
    """`examples` gives places in the scene of that number, and a row of labels for each."""
    while True:
        patches, labels, count = [], [], 0
        while count < SHUFFLED:
            at = dice.randrange(len(scenes))
            places, wanted = examples(at)
            if len(places):
                patches.append(cut.patches(scenes[at].picture(), places))
                labels.append(wanted.astype(np.float32))
                count += len(places)
        all_patches, all_labels = torch.from_numpy(np.concatenate(patches)), torch.from_numpy(
            np.concatenate(labels)
        )
        for chosen in torch.randperm(count)[:SHUFFLED].split(size):
            yield normalised(recoloured(all_patches[chosen])), all_labels[chosen]
