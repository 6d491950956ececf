"""Invents decks, and prints their faces, jokers and backs."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from .art import Art, Deck, Font
from .pictures import Array, Colour, Dice, filled, inked, resized, stamp

JACK, ACE = 9, 12
COURT_LETTERS = ["JQK"] * 5 + ["VDR", "VDR", "BDK", "BDK"]

# The pips of the upper half, which the lower repeats, and then those that stand alone. x runs from -1 to 1,
# and y from -1 at the top row to 0 at the middle.
CORNERS = [(-1, -1.0), (1, -1.0)]
SIDES = [(-1, 0.0), (1, 0.0)]
THIRDS = [(-1, -1 / 3), (1, -1 / 3)]
PIPS: list[tuple[list[tuple[int, float]], list[tuple[int, float]]]] = [
    ([(0, -1)], []),
    ([(0, -1)], [(0, 0)]),
    (CORNERS, []),
    (CORNERS, [(0, 0)]),
    (CORNERS, SIDES),
    (CORNERS, SIDES + [(0, -0.5)]),
    (CORNERS + [(0, -0.5)], SIDES),
    (CORNERS + THIRDS, [(0, 0)]),
    (CORNERS + THIRDS + [(0, -2 / 3)], []),
]


@dataclass
class Card:
    picture: Array
    face: int = -1  # none for a joker or a back
    # Each index's middle, width and height in the picture's pixels, and 1 if it is upright or -1 if not.
    indices: list[tuple[float, float, float, float, int]] = field(default_factory=list)


def indices_of(picture: Array, x: float, y: float, size: tuple[float, float], four: bool) -> list[Array]:
    height, width = picture.shape[:2]
    columns = [x, width - x] if four else [x]
    return [(at, y, *size, 1) for at in columns] + [(width - at, height - y, *size, -1) for at in columns]


def any_font(art: Art, dice: Dice) -> Font:
    return dice.choice(dice.choice(art.fonts))


def inks(dice: Dice) -> list[Colour]:
    """By suit."""
    grey = dice.uniform(0, 60)
    black = (grey, grey + dice.uniform(0, 8), grey + dice.uniform(0, 22))
    green = dice.uniform(0, 70)
    red = (dice.uniform(150, 250), green, max(0, green + dice.uniform(-20, 35)))
    if dice.chance(0.025):
        return [black, red, (20, dice.uniform(100, 150), 60), (20, 70, dice.uniform(150, 220))]
    return [black, red, black, red]


def reshaped(mask: Array, dice: Dice) -> Array:
    """Bolder or thinner, and bent a little, so that no outline can be learnt by heart."""
    mask = cv2.copyMakeBorder(mask, 8, 8, 8, 8, cv2.BORDER_CONSTANT)
    if dice.chance(0.45):
        mask = cv2.dilate(mask, np.ones((dice.randint(1, 6), dice.randint(1, 9)), np.uint8))
    height, width = mask.shape
    bend = cv2.resize(dice.arrays.normal(0, 1.3, (4, 3, 2)).astype(np.float32), (width, height))
    bend[..., 0] += np.arange(width, dtype=np.float32)
    bend[..., 1] += np.arange(height, dtype=np.float32)[:, None]
    mask = cv2.remap(mask, bend, None, cv2.INTER_LINEAR)
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width]


class PackagedDeck:
    def __init__(self, deck: Deck, index_px: float, dice: Dice) -> None:
        self.deck, self.dice = deck, dice
        self.height = round(index_px / deck.index[3])
        self.width = round(self.height / dice.uniform(1.36, 1.6))

    def face(self, face: int) -> Card:
        picture = resized(self.deck.faces[face], self.width, self.height)
        left, top, width, height = np.array(self.deck.index) * ([self.width, self.height] * 2)
        middle = left + width / 2, top + height / 2
        return Card(picture, face, indices_of(picture, *middle, (width, height), self.deck.has_four_indices))

    def other(self) -> Card:
        return Card(resized(self.dice.choice(self.deck.others), self.width, self.height))


class InventedDeck:
    """All its cards have one size and layout. Each has its own lettering, which teaches more."""

    def __init__(self, art: Art, index_px: float, dice: Dice) -> None:
        self.art, self.dice, self.index_px = art, dice, index_px
        self.is_jumbo = dice.chance(0.14)
        self.height = round(
            index_px / (dice.uniform(0.26, 0.42) if self.is_jumbo else dice.uniform(0.13, 0.25))
        )
        self.width = round(self.height / dice.uniform(1.36, 1.62))
        self.has_four_indices = dice.chance(0.1 if self.is_jumbo else 0.33)
        self.index_width = min(dice.uniform(0.27, 0.5) * index_px, 0.25 * self.width)
        self.x = self.index_width / 2 + dice.uniform(0.018, 0.075) * self.width
        self.y = index_px / 2 + dice.uniform(0.022, 0.07) * self.height

    def blank(self) -> Array:
        return np.full((self.height, self.width, 3), 255, np.uint8)

    def index(self, face: int, pip: Array, ink: Colour) -> Array:
        dice, rank = self.dice, face % 13
        font = dice.choice(self.art.stroke_fonts) if dice.chance(0.42) else any_font(self.art, dice)
        ace = "1" if dice.chance(0.2) else "A"
        sign = [*map(str, range(2, 11)), *dice.choice(COURT_LETTERS), ace][rank]
        mask = reshaped(font[sign], dice)
        rank_px = dice.uniform(0.45, 0.62) * self.index_px
        pip_px = min(dice.uniform(0.29, 0.47) * self.index_px, 0.975 * self.index_px - rank_px)
        pip_px = max(pip_px, 0.8 * self.index_px - rank_px)
        breadth = (mask.shape[1] / mask.shape[0]) / (font["8"].shape[1] / font["8"].shape[0])
        breadth = breadth ** dice.uniform(0.2, 0.9) if breadth > 1 else breadth
        width = min(self.index_width * breadth * dice.uniform(0.85, 1.1), 1.85 * self.x)
        letter = resized(mask, width, rank_px)
        pip_width = min(pip_px * pip.shape[1] / pip.shape[0] * dice.uniform(0.75, 1.1), 1.8 * self.x)
        small = resized(pip, pip_width, pip_px)
        index = np.zeros((round(self.index_px), max(letter.shape[1], small.shape[1])), np.uint8)
        for part, top in (letter, 0), (small, index.shape[0] - small.shape[0]):
            left = (index.shape[1] - part.shape[1]) // 2
            index[top : top + part.shape[0], left : left + part.shape[1]] |= part
        return inked(index, ink)

    def print_pips(self, half: Array, whole: Array, rank: int, pip: Array) -> None:
        dice = self.dice
        clear = self.x + self.index_width / 2 + dice.uniform(-0.02, 0.07) * self.width
        reach = max(self.width / 2 - clear - pip.shape[1] / 2, 0.55 * pip.shape[1])
        top = dice.uniform(0.22, 0.3) if self.is_jumbo else dice.uniform(0.14, 0.24)
        for paper, places in zip((half, whole), PIPS[rank]):
            for x, y in places:
                stamp(paper, pip, self.width / 2 + x * reach, self.height * (0.5 + y * (0.5 - top)))

    def print_court(self, half: Array, face: int, pip: Array) -> None:
        dice = self.dice
        left = round(self.x + self.index_width / 2 + dice.uniform(0.004, 0.04) * self.width)
        top = round(dice.uniform(0.04, 0.14) * self.height * (1.7 if self.is_jumbo else 1))
        deck = dice.choice(self.art.decks)
        figure = deck.faces[face - face % 13 + JACK + dice.randrange(3)]
        height, width = figure.shape[:2]
        rim = round((deck.index[0] + deck.index[2] + 0.03) * width)
        figure = figure[height // 14 : height // 2, rim:-rim][:, :: dice.choice([1, -1])]
        half[top : self.height // 2, left:-left] = resized(
            figure, self.width - 2 * left, self.height // 2 - top
        )
        if dice.chance(0.35):  # the robe spreads under the index
            below = round(self.y + self.index_px * dice.uniform(0.56, 0.8))
            edge = round(dice.uniform(0.03, 0.08) * self.width)
            if below < self.height // 2:
                robe = figure[figure.shape[0] * 2 // 3 :]
                half[below : self.height // 2, edge:-edge] = resized(
                    robe, self.width - 2 * edge, self.height // 2 - below
                )
        if dice.chance(0.6):
            x, y = left + pip.shape[1] * dice.uniform(0.55, 0.7), top + pip.shape[0] * dice.uniform(0.55, 0.9)
            cv2.circle(half, (round(x), round(y)), round(0.62 * pip.shape[0]), (255, 255, 255), cv2.FILLED)
            stamp(half, pip, x, y)
        self.print_frame(half, left, top, 0.75)

    def print_ace(self, whole: Array, pip: Array) -> None:
        dice = self.dice
        if dice.chance(0.4):  # large and engraved, over the maker's name
            write(
                whole[self.height * 2 // 3 :, self.width // 4 : -self.width // 4],
                self.art,
                dice,
                len(pip) / 5,
            )
            width = dice.uniform(0.3, 0.55) * self.width
            pip = resized(pip, width, 1.2 * width)
            figure = dice.choice(self.art.decks).faces[JACK + dice.randrange(3)]
            lines = resized(figure[80:-80, 70:-70].min(axis=2), pip.shape[1], pip.shape[0])
            pip = np.maximum(pip, (lines if dice.chance(0.5) else ~lines)[..., None])
        stamp(whole, pip, self.width / 2, self.height / 2)

    def print_frame(self, half: Array, left: int, top: int, probability: float) -> None:
        dice = self.dice
        if not dice.chance(probability):
            return
        colour = dice.choice([(20, 20, 30), (30, 50, 150), dice.colour(0, 200)])
        pen = max(1, round(self.height / dice.uniform(120, 400)))
        right, middle = self.width - 1 - left, self.height // 2
        path = [(left, middle), (left, top), (right, top), (right, middle)]
        if dice.chance(0.3):  # it steps round the index
            x, y = round(self.x), round(self.y + 0.62 * self.index_px)
            path[:1] = [(x, max(y, middle)), (x, y)] + ([(left, y)] if dice.chance(0.5) else [])
            cv2.polylines(half, [np.array(path[:-3])], False, colour, pen)
            path = [(left, y)] + path[-3:] if dice.chance(0.5) else path[-3:]
        cv2.polylines(half, [np.array(path)], False, colour, pen)

    def face(self, face: int) -> Card:
        dice, (suit, rank) = self.dice, divmod(face, 13)
        ink, shape = inks(dice)[suit], dice.choice(self.art.suits)[suit]
        pip_px = self.height * (
            dice.uniform(0.09, 0.14)
            if self.is_jumbo
            else dice.uniform(0.12, 0.18 if rank in (7, 8) else 0.21)
        )
        pip_width = pip_px * shape.shape[1] / shape.shape[0] * dice.uniform(0.8, 1.05)
        pip = inked(resized(shape, pip_width, pip_px), ink)
        half, whole = self.blank(), self.blank()
        if rank == ACE:
            self.print_ace(whole, pip)
        elif rank >= JACK:
            self.print_court(half, face, pip)
        else:
            self.print_pips(half, whole, rank, pip)
            left = round(self.x + 0.7 * self.index_width)
            self.print_frame(half, left, round(0.1 * self.height), 0.6 if self.is_jumbo else 0.04)
        index = self.index(face, reshaped(shape, dice), ink)
        for x in [self.x, self.width - self.x] if self.has_four_indices else [self.x]:
            stamp(half, index, x, self.y)
        picture = cv2.min(whole, cv2.min(half, cv2.flip(half, -1)))
        size = (self.index_width, self.index_px)
        return Card(picture, face, indices_of(picture, self.x, self.y, size, self.has_four_indices))

    def other(self) -> Card:
        return self.joker() if self.dice.chance(0.55) else self.back()

    def joker(self) -> Card:
        """Or a card of some other game, with a figure and an emblem in its corner."""
        dice, half = self.dice, self.blank()
        font, ink = any_font(self.art, dice), dice.choice(inks(dice))
        letter_px = self.index_px * dice.uniform(0.25, 0.55)
        y = self.y - self.index_px / 2 + letter_px / 2
        signs = [font[letter] for letter in dice.choice(["JOKER", "JOKER", "Joker", "JOLLY", "$JOKER"])]
        if dice.chance(0.35):
            emblem = dice.choice(self.art.icons)
            sign = font[dice.choice("JJJ123456789AKQ")]
            signs = dice.choice([[sign], [sign, emblem], [emblem], [emblem] + signs])
        for sign in signs:
            width = min(self.index_width, letter_px * dice.uniform(0.7, 1.1))
            stamp(half, inked(resized(sign, width, letter_px), ink), self.x, y)
            y += 1.15 * letter_px
        picture = cv2.min(half, cv2.flip(half, -1))
        figure = dice.choice(dice.choice(self.art.decks).others)
        rim = figure.shape[1] // 5
        figure = resized(figure[rim:-rim, rim:-rim], max(self.width - 4 * self.x, 4), 0.7 * self.height)
        stamp(picture, figure, self.width / 2, self.height / 2)
        return Card(picture)

    def back(self) -> Card:
        dice, picture = self.dice, self.blank()
        rim = round(dice.choice([0, 1, 1]) * dice.uniform(0.03, 0.09) * self.width)
        width, height = self.width - 2 * rim, self.height - 2 * rim
        if dice.chance(0.35):
            pattern = resized(dice.choice(self.art.grounds), width, height)
        else:
            step = max(4, round(self.index_px * dice.scale(0.25, 1.2)))
            tile = filled(2 * step, 2 * step, dice.choice([(255, 255, 255), dice.colour(60)]))
            for at, shape in enumerate(dice.choice(self.art.suits)):
                pip = inked(resized(shape, 0.8 * step, 0.8 * step), inks(dice)[at])
                stamp(tile, pip, (at % 2 + 0.5) * step, (at // 2 + 0.5) * step)
            tile = 255 - tile if dice.chance(0.3) else tile
            pattern = np.tile(tile, (height // step, width // step, 1))[:height, :width]
        stamp(picture, pattern, self.width / 2, self.height / 2)
        return Card(picture)


def write(paper: Array, art: Art, dice: Dice, letter_px: float) -> None:
    """Fills the paper with lines of letters and figures, or with as many as are quick to print."""
    font, ink = any_font(art, dice), dice.choice(inks(dice) + [dice.colour(0, 140)])
    signs = [font[sign] for sign in dice.sample(sorted(font), 16)] + dice.sample(
        art.icons, dice.choice([0, 0, 8])
    )
    scale = letter_px / font["K"].shape[0]
    glyphs = [inked(resized(sign, sign.shape[1] * scale, sign.shape[0] * scale), ink) for sign in signs]
    gap, leading = letter_px * dice.scale(0.08, 0.9), letter_px * dice.scale(1.15, 2.6)
    margin = letter_px * dice.uniform(0.3, 1.5)
    x, y = margin, margin + letter_px
    for glyph in dice.choices(glyphs, k=130):
        if x + glyph.shape[1] > paper.shape[1] - margin:
            x, y = margin, y + leading
        if y > paper.shape[0]:
            break
        stamp(paper, glyph, x + glyph.shape[1] / 2, y - glyph.shape[0] / 2)
        x += glyph.shape[1] + gap + dice.chance(0.2) * letter_px
