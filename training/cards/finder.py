"""The first network, which looks over a whole picture for anything like an index."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn import functional

from ..networks import Network, Tensor, convolutions
from .pictures import Array, Dice, halved, pyramid, resized
from .scenes import HIDDEN_BELOW, IN_SIGHT, LEGIBLE_FROM, PLACE, Scene

CELL_PX = 4
USUAL_PX = 11  # the height of an index that the network calls 0
FOUND_PX = 6, 22
IGNORED_PX = 5, 30
CROP_PX = 112
BATCH = 24

# For each cell: the odds of an index, the way to its middle in cells, the way up it, and the log of its
# height. Labels have how much the odds count as well.
ODDS, MIDDLE, UP, SIZE, WEIGHT = 0, slice(1, 3), slice(3, 5), 5, 6


def untrained() -> Network:
    network = convolutions(
        1, [(16, 4, 2, 1), (16, 3, 2, 1), (32, 3, 2, 1), (32, 3, 1, 1), (32, 3, 1, 1), (64, 1, 1, 0)], 24
    )
    network[-1].bias.data[:4] = -4
    return network


def levels(green: Tensor) -> Tensor:
    """Like a logarithm, so that shadow changes little."""
    return 6 * green / (green + 64.0) - 3


def by_cell(outputs: Tensor) -> Tensor:
    """Each output of the network speaks for two by two cells."""
    return functional.pixel_shuffle(outputs, 2).permute(0, 2, 3, 1)


def labels(places: Array, in_sight: Array) -> Array:
    cells = CROP_PX // CELL_PX
    wanted = np.zeros((cells, cells, WEIGHT + 1), np.float32)
    wanted[..., WEIGHT] = 1
    heights = np.hypot(places[:, 2], places[:, 3])
    counts = (heights > IGNORED_PX[0]) & (heights < IGNORED_PX[1]) & (in_sight > HIDDEN_BELOW / 2)
    if counts.any():
        places, heights, in_sight = places[counts], heights[counts], in_sight[counts]
        middles = (np.moveaxis(np.indices((cells, cells))[::-1], 0, 2) + 0.5) * CELL_PX - 0.5
        ways = places[:, None, None, :2] - middles
        distances = np.hypot(ways[..., 0], ways[..., 1])
        nearest, distance = distances.argmin(axis=0), distances.min(axis=0)
        height = heights[nearest]
        is_clear = (in_sight[nearest] >= LEGIBLE_FROM) & (height > FOUND_PX[0]) & (height < FOUND_PX[1])
        wanted[..., ODDS] = is_clear & (distance < np.maximum(2.9, 0.2 * height))
        wanted[..., WEIGHT] = np.maximum(wanted[..., ODDS], distance > 3 + 0.25 * height)
        wanted[..., MIDDLE] = (places[nearest, :2] - middles) / CELL_PX
        wanted[..., UP] = places[nearest, 2:] / height[..., None]
        wanted[..., SIZE] = np.log(height / USUAL_PX)
    return wanted


def crop(scene: Scene, half: Array, dice: Dice) -> tuple[Array, Array]:
    """Now and then the cards are far too large or too small, as they are at most levels of a pyramid."""
    kind = dice.random()
    green, scale = (scene.picture()[..., 1], 1.0) if kind < 0.22 else (half, 0.5)
    wanted_px = (
        dice.scale(2.2, 5) if kind > 0.92 else dice.scale(6, 13) if kind > 0.65 else scale * scene.index_px
    )
    wanted_px = dice.scale(1, 3) * scene.index_px if kind < 0.06 else wanted_px
    if (zoom := wanted_px / (scale * scene.index_px)) < 1 or kind < 0.06:
        side = round(len(green) * zoom)
        green, scale = resized(green, side, side), scale * side / len(green)
    spare = len(green) - CROP_PX
    left, top = (dice.randint(min(spare, 0), max(spare, 0)) for _ in range(2))
    if spare < 0:
        green = np.pad(green, ((-top, top - spare), (-left, left - spare)), mode="edge")
    else:
        green = green[top : top + CROP_PX, left : left + CROP_PX]
    places = scale * (scene.indices[:, PLACE] + (0.5, 0.5, 0, 0)) - (left + 0.5, top + 0.5, 0, 0)
    if dice.chance(0.5):
        green, places = green[::-1, ::-1], (CROP_PX - 1, CROP_PX - 1, 0, 0) - places
    return green, labels(places, scene.indices[:, IN_SIGHT])


def batches(scenes: list[Scene], dice: Dice) -> Iterator[tuple[Tensor, Tensor]]:
    halves: dict[int, Array] = {}
    while True:
        chosen = dice.choices(range(len(scenes)), k=BATCH)
        halves.update({at: halved(scenes[at].picture()[..., 1]) for at in chosen if at not in halves})
        greens, wanted = (
            torch.from_numpy(np.stack(part))
            for part in zip(*(crop(scenes[at], halves[at], dice) for at in chosen))
        )
        exposed = (greens[:, None] * torch.empty(BATCH, 1, 1, 1).uniform_(0.7, 1.15)).clamp(max=255)
        yield levels(exposed), wanted


def loss(outputs: Tensor, wanted: Tensor) -> Tensor:
    cells = by_cell(outputs)
    is_index = wanted[..., ODDS] > 0
    weights = wanted[..., WEIGHT] * (1 + 2 * is_index)
    odds = functional.binary_cross_entropy_with_logits(
        cells[..., ODDS], wanted[..., ODDS], weights, reduction="sum"
    )
    errors = (cells[is_index] - wanted[is_index][:, :WEIGHT])[:, 1:] * torch.tensor([1.5, 1.5, 2.5, 2.5, 4])
    return (odds + functional.smooth_l1_loss(errors, 0 * errors, beta=0.5, reduction="sum")) / (
        10 * len(cells)
    )


def proposals(network: Network, picture: Array) -> Array:
    """The places that it would offer, but for those of a large picture's first level, which is slow."""
    found = []
    for level, green in enumerate(pyramid(picture[..., 1])):
        scale = 2**level
        if len(green) > 260:
            continue
        with torch.no_grad():
            cells = by_cell(network(levels(torch.from_numpy(green.copy())[None, None])))[0]
        odds = cells[None, ..., ODDS]
        is_peak = ((odds == functional.max_pool2d(odds, 3, 1, 1)) & (odds > -2.2))[0]
        peaks = cells[is_peak]
        middles = (is_peak.nonzero().flip(1) + 0.5 + peaks[:, MIDDLE]) * CELL_PX * scale - 0.5
        ups = functional.normalize(peaks[:, UP]) * USUAL_PX * scale * peaks[:, SIZE, None].exp()
        found.append(torch.cat([middles, ups], 1).numpy())
    return np.concatenate(found + [np.zeros((0, 4), np.float32)])
