"""What light, a lens and a sensor do to a table."""

import math

import cv2
import numpy as np

from .pictures import Array, Dice

LIGHT_PX = 48  # the side of the small picture in which light is worked out
NOISE = np.random.default_rng(0).normal(0, 16, (1400, 1400, 3)).astype(np.int8)  # cut from at random


def ragged_patch(dice: Dice) -> Array:
    patch = np.zeros((LIGHT_PX, LIGHT_PX), np.float32)
    corners = dice.arrays.uniform(-0.4, 1.4, (dice.randint(3, 6), 2)) * LIGHT_PX
    cv2.fillPoly(patch, [corners.astype(np.int32)], 1)
    return cv2.GaussianBlur(patch, (0, 0), dice.scale(0.4, 5))


def lit(picture: Array, dice: Dice) -> Array:
    size = picture.shape[1::-1]
    slopes = dice.arrays.normal(0, dice.uniform(0.02, 0.22), (3, 3)).astype(np.float32)
    light = np.exp(cv2.resize(slopes, (LIGHT_PX, LIGHT_PX), interpolation=cv2.INTER_CUBIC))
    if dice.chance(0.3):
        light *= 1 - dice.uniform(0.2, 0.7) * ragged_patch(dice)
    exposure = dice.choice([dice.uniform(0.65, 1.1)] * 4 + [dice.scale(0.25, 0.65), dice.uniform(1.1, 1.5)])
    warmth, tint = dice.gauss(0.02, dice.choice([0.05, 0.17])), dice.gauss(0, 0.045)
    lamp = exposure * np.exp([warmth, tint, -1.3 * warmth])
    veil = np.full_like(light, dice.choice([0, dice.uniform(0, 0.2)]))
    if dice.chance(0.25):
        veil = np.maximum(veil, dice.uniform(0.2, 0.68) * ragged_patch(dice))
    gain, glare = ((part * light)[..., None] * lamp for part in (1 - veil, veil))
    gain, glare = (
        cv2.resize(np.clip(part, 0, 255).astype(np.uint8), size) for part in (128 * gain, 255 * glare)
    )
    return cv2.add(cv2.multiply(picture, gain, scale=1 / 128), glare)


def blurred(picture: Array, index_px: float, dice: Dice) -> Array:
    """Never so much that a person could not read the index."""
    if dice.chance(0.12):
        reach, angle = index_px * dice.uniform(0.04, 0.11), dice.uniform(0, math.pi)
        middle = math.ceil(reach)
        kernel = np.zeros((2 * middle + 1, 2 * middle + 1), np.float32)
        for along in np.linspace(-reach, reach, 25):
            kernel[round(middle + along * math.sin(angle)), round(middle + along * math.cos(angle))] += 1 / 25
        return cv2.filter2D(picture, -1, kernel)
    if dice.chance(0.55):
        return cv2.GaussianBlur(picture, (0, 0), dice.scale(0.35, 0.1 + 0.05 * index_px))
    return picture


def photograph(picture: Array, index_px: float, dice: Dice) -> bytes:
    """A JPEG. Its channels are stored blue first, as OpenCV has them."""
    picture = blurred(lit(picture, dice), index_px, dice)
    curve = np.linspace(0, 1, 256) ** dice.scale(0.7, 1.5)
    picture = cv2.LUT(picture, np.rint(255 * curve).astype(np.uint8))
    height, width = picture.shape[:2]
    top, left = dice.randrange(NOISE.shape[0] - height), dice.randrange(NOISE.shape[1] - width)
    grain = dice.scale(0.6, 8) * min(1, 0.3 + cv2.mean(picture)[1] / 128) / 16
    picture = cv2.addWeighted(
        picture, 1, NOISE[top : top + height, left : left + width], grain, 0, dtype=cv2.CV_8U
    )
    if dice.chance(0.45):
        amount = dice.uniform(0.3, 1.3)
        soft = cv2.GaussianBlur(picture, (0, 0), dice.uniform(0.7, 1.6))
        picture = cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)
    quality = dice.choice([dice.randint(35, 80), dice.randint(75, 97)])
    picture = cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    return bytes(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1])
