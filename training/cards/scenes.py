"""Lays cards and clutter on a table, photographs it, and says where each index is."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .art import Art
from .camera import photograph
from .faces import Card, InventedDeck, PackagedDeck, write
from .pictures import Array, Dice, filled, resized, stamp

INDEX_PX = 12.5, 44  # from the top of the rank to the foot of the suit; the reader halves anything larger
CLOSE_UP_PX = 44, 100  # where the details of a court card are as large as an index
LARGEST_SCENE_PX = 520
DETAIL = 1.4  # how much larger a card is printed than it is seen

# An index's place: its middle, and the step from its foot to its top.
PLACE = slice(0, 4)
# Its card's face, the share in sight of its rank or suit (whichever is more hidden), and 1 if it is the
# right-hand one of four. Then, in index heights, how far it is from the card's side and top, and the card's
# height.
FACE, IN_SIGHT, ON_RIGHT = 4, 5, 6
CARD = slice(7, 10)
LEGIBLE_FROM, HIDDEN_BELOW = 0.74, 0.45

# Points over the rank and then over the suit, in the index's own widths and heights.
PROBES = np.array([(x, y) for y in np.linspace(-0.46, 0.46, 8) for x in (-0.4, -0.15, 0.15, 0.4)])
RANK_PROBES = 20


@dataclass
class Scene:
    jpeg: bytes
    index_px: float
    indices: Array  # a row for each, with the columns above

    def picture(self) -> Array:
        return cv2.cvtColor(
            cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB
        )


def turn(radians: float) -> Array:
    return np.array([[math.cos(radians), -math.sin(radians)], [math.sin(radians), math.cos(radians)]])


def ground(art: Art, side: int, dice: Dice) -> Array:
    source = dice.choice(art.grounds)
    shift = dice.arrays.uniform(0, 500, (2, 1))
    view = np.hstack([dice.scale(0.5, 1.8) * turn(dice.uniform(0, math.tau)), shift])
    picture = cv2.warpAffine(source, view, (side, side), borderMode=cv2.BORDER_REFLECT)
    if dice.chance(0.12):  # carpet
        cells = side // dice.randint(2, 7)
        tufts = resized(dice.arrays.integers(0, 255, (cells, cells), np.uint8), side, side)
        picture = cv2.addWeighted(picture, 0.45, cv2.cvtColor(tufts, cv2.COLOR_GRAY2RGB), 0.55, 0)
    if dice.chance(0.45):  # cloth
        cloth = dice.choice(
            [(20, 100, 60), (15, 15, 20), (235, 232, 225), dice.colour(), dice.colour(0, 120)]
        )
        share = dice.uniform(0.5, 0.95)
        picture = cv2.addWeighted(picture, 1 - share, filled(side, side, cloth), share, 0)
    return picture


def clutter(art: Art, index_px: float, dice: Dice) -> Array:
    width, height = (round(index_px * dice.uniform(2, 8)) for _ in range(2))
    kind = dice.random()
    if kind < 0.25:
        return resized(dice.choice(art.grounds), width, height)
    paper = filled(width, height, (255, 255, 255))
    if kind < 0.35:  # a marker
        bits = np.pad(
            np.pad(dice.arrays.integers(0, 2, (6, 6, 1), np.uint8), ((1, 1), (1, 1), (0, 0))),
            ((1, 1), (1, 1), (0, 0)),
            constant_values=1,
        )
        return cv2.resize(
            np.repeat(255 * bits, 3, axis=2), (width // 2, width // 2), interpolation=cv2.INTER_NEAREST
        )
    for block in np.array_split(paper, dice.randint(1, 3)):
        write(block, art, dice, index_px * dice.scale(0.2, 0.9))
    if dice.chance(0.3):
        picture = resized(
            dice.choice(art.grounds), width * dice.uniform(0.3, 1), height * dice.uniform(0.2, 0.5)
        )
        stamp(paper, picture, dice.uniform(0, width), dice.uniform(0, height))
    return paper


class Table:
    def __init__(self, picture: Array, dice: Dice) -> None:
        self.picture, self.dice = picture, dice
        self.side = picture.shape[0]
        self.topmost = np.zeros(picture.shape[:2], np.uint8)  # the number of what was laid last there
        self.laid: list[tuple[Card, Array]] = []
        slant = turn(dice.uniform(0, math.tau))
        squash = 1 if dice.chance(0.4) else dice.uniform(0.62, 1)
        self.view = slant @ np.diag([squash**-0.5, squash**0.5]) @ slant.T
        self.shadow = dice.choice([0.08, 0.2, 0.45]) * dice.random()
        yellowing = dice.choice([0, 0, dice.uniform(0, 45)])
        self.paper = np.array([1, 1 - 0.3 * yellowing / 255, 1 - yellowing / 255]) * dice.uniform(0.88, 1)

    def cut_out(self, picture: Array) -> Array:
        """With round corners, a darker edge and an alpha channel."""
        height, width = picture.shape[:2]
        radius = max(1, round(width * self.dice.uniform(0.025, 0.075)))
        alpha = np.zeros((height, width), np.uint8)
        inner = (radius, radius), (width - 1 - radius, height - 1 - radius)
        cv2.rectangle(alpha, *inner, 255, cv2.FILLED)
        cv2.rectangle(alpha, *inner, 255, 2 * radius)
        edge = 255 * self.dice.choice([self.dice.uniform(0.6, 1), self.dice.random()])
        cv2.rectangle(picture, (0, 0), (width - 1, height - 1), (edge, edge, edge))
        tinted = cv2.transform(picture, np.diag(self.paper * self.dice.uniform(0.95, 1)))
        return cv2.merge([cv2.bitwise_and(tinted, tinted, mask=alpha), alpha])

    def lay(self, card: Card, middle: Array, radians: float) -> None:
        height, width = card.picture.shape[:2]
        linear = self.view @ turn(radians) / DETAIL
        shift = self.view @ middle + self.side / 2 - linear @ (width / 2, height / 2)
        self.laid.append((card, np.column_stack([linear, shift])))
        corners = np.array([(0, 0), (width, 0), (0, height), (width, height)]) @ linear.T + shift
        left, top = np.clip(corners.min(axis=0) - 4, 0, self.side).astype(int)
        right, bottom = np.clip(corners.max(axis=0) + 5, 0, self.side).astype(int)
        if left == right or top == bottom:
            return
        to_part = np.column_stack([linear, shift + linear @ (0.5, 0.5) - (left, top)])
        seen = cv2.warpAffine(self.cut_out(card.picture), to_part, (right - left, bottom - top))
        alpha = cv2.extractChannel(seen, 3)
        shade = cv2.blur(alpha, (5, 5), anchor=(self.dice.randrange(5), self.dice.randrange(5)))
        through = cv2.cvtColor(
            ~cv2.max(alpha, cv2.convertScaleAbs(shade, alpha=self.shadow)), cv2.COLOR_GRAY2RGB
        )
        under = cv2.multiply(self.picture[top:bottom, left:right], through, scale=1 / 255)
        self.picture[top:bottom, left:right] = cv2.add(under, cv2.cvtColor(seen, cv2.COLOR_RGBA2RGB))
        np.putmask(self.topmost[top:bottom, left:right], alpha > 127, len(self.laid))

    def reach_in(self, index_px: float) -> None:
        """A finger, a pen or a chip."""
        dice = self.dice
        start = dice.arrays.uniform(0, self.side, 2)
        end = start + turn(dice.uniform(0, math.tau))[0] * index_px * dice.choice([0, 3, 6])
        skin = np.array([1, dice.uniform(0.68, 0.82), dice.uniform(0.5, 0.72)]) * dice.uniform(70, 245)
        colour = skin if dice.chance(0.7) else np.array(dice.colour())
        ends, pen = (start.astype(int).tolist(), end.astype(int).tolist()), index_px * dice.uniform(0.4, 1.4)
        for share, light in (1, 0.7), (0.8, 0.88), (0.5, 1):
            cv2.line(self.picture, *ends, (light * colour).tolist(), round(share * pen), cv2.LINE_AA)
        cv2.line(self.topmost, *ends, 0, round(pen))

    def indices(self) -> Array:
        rows = []
        topmost = np.pad(self.topmost, 1)
        for number, (card, to_picture) in enumerate(self.laid, 1):
            linear, shift = to_picture[:, :2], to_picture[:, 2]
            card_height, card_width = card.picture.shape[:2]
            for x, y, width, height, upright in card.indices:
                probes = (upright * PROBES * (width, height) + (x, y)) @ linear.T + shift
                columns, lines = np.clip(np.rint(probes).astype(int) + 1, 0, self.side + 1).T
                shown = topmost[lines, columns] == number
                in_sight = min(shown[:RANK_PROBES].mean(), shown[RANK_PROBES:].mean())
                place = [*(linear @ (x, y) + shift), *(linear @ (0, -upright * height))]
                margins = np.array([min(x, card_width - x), min(y, card_height - y), card_height]) / height
                if shown.any():
                    rows.append([*place, card.face, in_sight, upright * (x - card_width / 2) > 0, *margins])
        return np.array(rows, np.float32).reshape(-1, CARD.stop)


def arrangement(width: float, height: float, index_px: float, dice: Dice) -> list[tuple[Array, float]]:
    """The middle and the turn of each card, from the bottom one up."""
    kind, radians = dice.random(), dice.uniform(0, math.tau)
    if kind < 0.4:  # thrown
        reach = height * dice.uniform(0.45, 0.8)
        return [
            (dice.arrays.uniform(-reach, reach, 2), dice.uniform(0, math.tau))
            for _ in range(dice.randint(3, 7))
        ]
    if kind < 0.58:  # fanned
        count, arm = dice.randint(5, 10), height * dice.uniform(0.3, 1.1)
        step = index_px * dice.uniform(0.55, 1.2) / (arm + height / 2)
        turns = [radians + step * (at - count / 2 + dice.gauss(0, 0.12)) for at in range(count)]
        return [((turn(own) - turn(radians)) @ (0, -arm), own) for own in turns]
    if kind < 0.8:  # overlapping in a row or a column
        count = dice.randint(4, 8)
        shifts = [(0.6, 1.5, -0.2, 0.3), (-0.1, 0.1, 1.1, 1.8)][dice.chance(0.45)]
        offset = index_px * np.array([dice.uniform(*shifts[:2]), dice.uniform(*shifts[2:])])
        places = [offset * (at - count / 2 + dice.gauss(0.5, 0.1)) for at in range(count)]
        return [(turn(radians) @ place, radians + dice.gauss(0, 0.04)) for place in places]
    pitch = np.array([width, height]) + index_px * dice.uniform(0, 1)  # side by side
    cells = [(x, y) for x in (-1, 0, 1) for y in (-0.5, 0.5)]
    return [(turn(radians) @ (pitch * cell), radians + dice.gauss(0, 0.05)) for cell in cells]


def render(art: Art, seed: int) -> Scene:
    dice = Dice(seed)
    is_close_up = dice.chance(0.05)
    index_px = dice.scale(*(CLOSE_UP_PX if is_close_up else INDEX_PX))
    printed_px = DETAIL * index_px
    deck: PackagedDeck | InventedDeck = (
        PackagedDeck(dice.choice(art.decks), printed_px, dice)
        if dice.chance(0.7 if is_close_up else 0.22)
        else InventedDeck(art, printed_px, dice)
    )
    width, height = deck.width / DETAIL, deck.height / DETAIL
    table = Table(ground(art, min(round(height * dice.uniform(1.9, 2.4)), LARGEST_SCENE_PX), dice), dice)
    has_no_faces = dice.chance(0.1)
    for _ in range(dice.choice([0, 0, 0, 1, 2]) + 2 * has_no_faces):
        place = dice.arrays.uniform(-height, height, 2)
        table.lay(Card(clutter(art, printed_px, dice)), place, dice.uniform(0, math.tau))
    for middle, radians in arrangement(width, height, index_px, dice)[
        : 3 if has_no_faces or is_close_up else None
    ]:
        card = deck.other() if has_no_faces or dice.chance(0.06) else deck.face(dice.randrange(52))
        table.lay(card, middle, radians)
    for _ in range(dice.choice([0, 0, 0, 0, 1, 3])):
        table.reach_in(index_px)
    return Scene(photograph(table.picture, index_px, dice), index_px, table.indices())
