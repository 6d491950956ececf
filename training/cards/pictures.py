"""Arrays of pixels, and the dice that every part of the renderer throws."""

import math
import random
from typing import Any

import cv2
import numpy as np

# Masks have one channel, with 255 for ink. Pictures are red, green and blue, and perhaps alpha.
Array = Any
Colour = tuple[float, float, float]


class Dice(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """Each doubling is as likely as any other."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, low: float = 0, high: float = 255) -> Colour:
        return self.uniform(low, high), self.uniform(low, high), self.uniform(low, high)


def resized(picture: Array, width: float, height: float) -> Array:
    size = max(1, round(width)), max(1, round(height))
    shrinks = size[1] < picture.shape[0]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)


def halved(picture: Array) -> Array:
    """As the reader's pyramid does it."""
    height, width = picture.shape[0] // 2, picture.shape[1] // 2
    return resized(picture[: 2 * height, : 2 * width], width, height)


def pyramid(picture: Array) -> list[Array]:
    return [picture] + (pyramid(halved(picture)) if min(picture.shape[:2]) >= 48 else [])


def trimmed(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect((mask > 64).astype(np.uint8))
    return mask[y : y + height, x : x + width]


def filled(width: int, height: int, colour: Colour) -> Array:
    picture = np.empty((height, width, 3), np.uint8)
    return cv2.rectangle(picture, (0, 0), (width, height), colour, cv2.FILLED)


def inked(mask: Array, ink: Colour) -> Array:
    """The mask in that ink, on white."""
    return cv2.transform(mask[..., None], np.array([[level / 255 - 1, 255] for level in ink]))


def stamp(paper: Array, picture: Array, x: float, y: float) -> None:
    """Prints the picture with its middle at (x, y). Its white is clear."""
    height, width = picture.shape[:2]
    left, top = round(x - width / 2), round(y - height / 2)
    place = paper[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    if place.size:
        part = picture[max(-top, 0) :, max(-left, 0) :][: place.shape[0], : place.shape[1]]
        np.minimum(place, part, out=place)
