"""Decks, fonts and photographs from Debian's packages, cut up for the renderer."""

import io
import re
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .pictures import Array, Dice, resized, trimmed
from .strokes import SIGNS, stroke_font

# tigullio and rheinland are left out, so that the reader can be judged on them.
DECKS = (
    "ancient_french anglo anglo_modern anglo_poker atlasnye bellot berlin dondorf gnomangelo lattmann "
    "neoclassical orell ornamental paris plastic tarocco"
).split()
DECKS_WITH_FOUR_INDICES = {"dondorf"}
SHEET_ROW_OF_SUIT = (3, 2, 0, 1)  # spades, hearts, clubs, diamonds
SUIT_SIGNS = "♠♥♣♦"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789$"
UNFIT_FONTS = re.compile(
    r"ital|obli|slant|script|thin|hair|extralight|symbolsps|d050|z003|initials|keyboard|outline|dunhill|"
    r"unslanted|ultralight|stix(?!general|-)|icons|arrows|latinmodern-math|\b(bold)?it\b",
    re.IGNORECASE,
)
ICON_CODES = range(0xF001, 0xF6C0)
CARD_PX = 420
GROUND_PX = 640
STROKE_FONTS = 150

Font = dict[str, Array]


@dataclass
class Deck:
    faces: list[Array]  # 13 times the suit, plus the rank from two to ace
    others: list[Array]  # jokers and a back
    index: tuple[float, float, float, float]  # left, top, width and height, as shares of the card's
    has_four_indices: bool


@dataclass
class Art:
    decks: list[Deck]
    fonts: list[list[Font]]  # by package, so that a large family is drawn no more often than a small one
    stroke_fonts: list[Font]
    suits: list[list[Array]]  # sets of four
    icons: list[Array]  # none of them a suit
    grounds: list[Array]


def files_by_package(role: str) -> list[list[Path]]:
    lines = [line.split() for line in (Path(__file__).parents[1] / "packages.txt").read_text().splitlines()]
    listings = [
        subprocess.check_output(["dpkg-query", "--listfiles", package], text=True)
        for line in lines
        if line[0] == role
        for package in line[1:]
    ]
    return [sorted(path for path in map(Path, text.splitlines()) if path.is_file()) for text in listings]


def blots(face: Array, box: tuple[float, float, float, float]) -> list[tuple[Array, Array]]:
    """The place and mask of each blot of ink that lies wholly in a box, given as shares of the card."""
    darkness = 255 - face.min(axis=2)
    darkness = np.clip((darkness - float(np.median(darkness)) - 20) * 1.6, 0, 255).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((darkness > 110).astype(np.uint8))
    size = np.array(face.shape[1::-1])
    found = []
    for label, (x, y, width, height, area) in enumerate(stats):
        low, high = (x, y) / size, (x + width, y + height) / size
        if area > 150 and (low > box[:2]).all() and (high < box[2:]).all():
            near = cv2.dilate((labels == label).astype(np.uint8), np.ones((3, 3)))
            found.append((np.concatenate([low, high]), trimmed(darkness * near)))
    return found


def load_deck(path: Path) -> Deck:
    png = subprocess.check_output(["rsvg-convert", "-b", "white", "-h", str(5 * CARD_PX), path])
    sheet = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
    width = sheet.shape[1] / 13
    rim = CARD_PX // 70  # holds the drawn outline

    def card(row: int, column: int) -> Array:
        cell = sheet[row * CARD_PX : (row + 1) * CARD_PX, round(column * width) : round((column + 1) * width)]
        paper = np.median(cell[2 * rim], axis=0).tolist()
        return cv2.copyMakeBorder(cell[rim:-rim, rim:-rim], *[rim] * 4, cv2.BORDER_CONSTANT, value=paper)

    faces = [card(row, (rank + 1) % 13) for row in SHEET_ROW_OF_SUIT for rank in range(13)]
    places = np.array([place for place, _ in blots(faces[13], (0.012, 0.012, 0.34, 0.45))])
    rank = places[places[:, :2].sum(axis=1).argmin()]
    column = places[abs(places[:, 0] + places[:, 2] - rank[0] - rank[2]) < 0.12]
    low, high = column[:, :2].min(axis=0), column[:, 2:].max(axis=0)
    index = (low[0], low[1], high[0] - low[0], high[1] - low[1])
    return Deck(faces, [card(4, at) for at in range(3)], index, path.stem in DECKS_WITH_FOUR_INDICES)


def suits_of(deck: Deck) -> list[list[Array]]:
    """The large pips of its twos, and the small ones of their indices."""
    left, top, width, height = deck.index
    boxes = (0.25, 0.02, 0.75, 0.48), (0.005, top + height / 3, left + width + 0.06, top + height + 0.03)
    sets = [[blots(deck.faces[13 * suit], box) for suit in range(4)] for box in boxes]
    return [[found[0][1] for found in four] for four in sets if all(len(found) == 1 for found in four)]


def drawn(text: str, face: ImageFont.FreeTypeFont) -> Array:
    canvas = Image.new("L", (240, 200))
    ImageDraw.Draw(canvas).text((30, 20), text, 255, face)
    return trimmed(np.asarray(canvas))


def load_font(path: Path) -> Font:
    """Empty if it lacks a sign that cards need."""
    face = ImageFont.truetype(str(path), 110)
    missing = drawn("\U0010fffd", face)
    font = {sign: drawn(sign, face) for sign in [*SIGNS, *LETTERS, *SUIT_SIGNS]}
    font = {sign: mask for sign, mask in font.items() if mask.size and not np.array_equal(mask, missing)}
    is_fit = not UNFIT_FONTS.search(path.stem + " " + " ".join(map(str, face.getname())))
    return font if is_fit and all(sign in font for sign in [*SIGNS, *LETTERS]) else {}


def load_icons(suits: list[list[Array]]) -> list[Array]:
    path = next(path for path in files_by_package("icons")[0] if path.suffix == ".ttf")
    face = ImageFont.truetype(str(path), 80)
    icons = [mask for code in ICON_CODES if (mask := drawn(chr(code), face)).size > 900]
    pips = np.array([resized(pip, 16, 16) for four in suits for pip in four], float)
    return [icon for icon in icons if abs(pips - resized(icon, 16, 16)).mean(axis=(1, 2)).min() > 55]


def load_grounds() -> list[Array]:
    files = [path for package in files_by_package("grounds") for path in package]
    jpegs = [path.read_bytes() for path in files if path.suffix == ".jpg"]
    for library in (zipfile.ZipFile(path) for path in files if path.suffix == ".sh3f"):
        entries = [entry for entry in library.infolist() if entry.filename.lower().endswith(".jpg")]
        jpegs += [library.read(entry) for entry in entries if entry.file_size > 10_000]
    pictures = [np.asarray(Image.open(io.BytesIO(jpeg)).convert("RGB")) for jpeg in jpegs]
    scales = [min(1, GROUND_PX / min(picture.shape[:2])) for picture in pictures]
    return [resized(p, p.shape[1] * scale, p.shape[0] * scale) for p, scale in zip(pictures, scales)]


def load_art() -> Art:
    decks = [load_deck(path) for path in files_by_package("decks")[0] if path.stem in DECKS]
    packages = [[p for p in files if p.suffix in (".ttf", ".otf")] for files in files_by_package("fonts")]
    fonts = [found for files in packages if (found := [font for font in map(load_font, files) if font])]
    suits = [four for deck in decks for four in suits_of(deck)]
    for family in fonts:
        sets = [[font[sign] for sign in SUIT_SIGNS] for font in family if set(SUIT_SIGNS) <= set(font)]
        suits += [four for four in sets if all(mask.mean() > 110 for mask in four)][:1]  # not outlines
    stroke_fonts = [stroke_font(Dice(seed)) for seed in range(STROKE_FONTS)]
    return Art(decks, fonts, stroke_fonts, suits, load_icons(suits), load_grounds())
