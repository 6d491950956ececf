"""Card makers' lettering, which fonts lack: even strokes, squared bowls, a 10 with a bare bar."""

import cv2
import numpy as np

from .pictures import Array, Dice, trimmed

# A stroke is points in a unit box. "~" rounds its corners, "o" closes it too, and "+" makes it a serif.
# "|" parts the forms of a sign.
SIGNS = {
    "1": "0.5,0 0.5,1; + 0.15,0.2 0.5,0; + 0.15,1 0.85,1 | 0.15,0.25 0.6,0 0.6,1",
    "2": "~ 0,0.27 0,0 1,0 1,0.42 0,0.75 0,1; 0,1 1,1; + 1,1 1,0.82"
    " | ~ 0,0.25 0,0 1,0 1,0.4 0,1; 0,1 1,1; + 1,1 1,0.85",
    "3": "0,0 1,0 0.35,0.4; + 0,0 0,0.17; ~ 0.35,0.4 1,0.4 1,1 0,1 0,0.77"
    " | ~ 0.03,0.22 0.03,0 0.95,0 0.95,0.47 0.35,0.47; ~ 0.35,0.47 1,0.47 1,1 0,1 0,0.77",
    "4": "0.75,1 0.75,0 0,0.72 1,0.72; + 0.5,1 1,1 | 0.45,0 0,0.7 1,0.7; 0.75,0.4 0.75,1",
    "5": "0.95,0 0.08,0 0.03,0.45; ~ 0.03,0.45 0.3,0.35 1,0.35 1,1 0,1 0,0.78",
    "6": "~ 0.8,0 0,0 0,0.7; o 0,0.4 1,0.4 1,1 0,1 | ~ 0.95,0.18 0.95,0 0,0 0,0.7; o 0,0.42 1,0.42 1,1 0,1"
    " | ~ 0.7,0 0,0.35 0,0.7; o 0,0.4 1,0.4 1,1 0,1",
    "7": "0,0 1,0; + 0,0 0,0.18; ~ 1,0 0.45,0.55 0.38,1 | 0,0 1,0 0.3,1; + 0,0 0,0.18",
    "8": "o 0.07,0 0.93,0 0.93,0.45 0.07,0.45; o 0,0.45 1,0.45 1,1 0,1",
    "9": "~ 0.2,1 1,1 1,0.3; o 0,0 1,0 1,0.6 0,0.6 | ~ 0.05,0.82 0.05,1 1,1 1,0.3; o 0,0 1,0 1,0.58 0,0.58"
    " | ~ 0.3,1 1,0.65 1,0.3; o 0,0 1,0 1,0.6 0,0.6",
    "10": "0,0 0,1; o 0.45,0 1.25,0 1.25,1 0.45,1 | 0,0 0,1; o 0.4,0 1.05,0 1.05,1 0.4,1"
    " | -0.15,0.15 0.05,0 0.05,1; + -0.15,1 0.25,1; o 0.5,0 1.25,0 1.25,1 0.5,1",
    "J": "~ 0.75,0 0.75,1 0,1 0,0.7; + 0.48,0 1,0 | ~ 0.85,0 0.85,1 0.05,1 0.05,0.8; + 0.3,0 0.85,0",
    "Q": "o 0,0 1,0 1,1 0,1; ~ -0.12,0.68 0.5,0.68 0.8,1.02 1.15,1.02 | o 0,0 1,0 1,1 0,1; 0.5,0.7 1.1,1.05"
    " | o 0,0 1,0 1,0.92 0,0.92; ~ 0.45,0.65 0.6,1.08 1.05,1.08"
    " | o 0,0 1,0 1,1 0,1; ~ 0,0.72 0.55,0.66 0.75,1.05 1.1,1.05 1.1,0.9",
    "K": "0.15,0 0.15,1; 0.9,0 0.15,0.62; 0.42,0.42 0.92,1; + -0.08,0 0.38,0; + -0.08,1 0.38,1;"
    " + 0.65,0 1.1,0; + 0.67,1 1.12,1",
    "A": "0.05,1 0.5,0 0.95,1; 0.2,0.7 0.8,0.7; + -0.12,1 0.3,1; + 0.7,1 1.12,1",
    "B": "0.1,0 0.1,1; ~ 0.1,0 0.92,0 0.92,0.46 0.1,0.46; ~ 0.1,0.46 1,0.46 1,1 0.1,1; + -0.12,0 0.1,0;"
    " + -0.12,1 0.1,1",
    "D": "0.1,0 0.1,1; ~ 0.1,0 1,0 1,1 0.1,1; + -0.12,0 0.1,0; + -0.12,1 0.1,1",
    "R": "0.1,0 0.1,1; ~ 0.1,0 0.95,0 0.95,0.52 0.1,0.52; 0.5,0.52 0.95,1; + -0.12,0 0.1,0;"
    " + -0.12,1 0.35,1; + 0.9,1 1.1,1",
    "V": "0.05,0 0.5,1 0.95,0; + -0.12,0 0.3,0; + 0.7,0 1.12,0",
}
HEIGHT_PX = 128


def rounded(points: Array, radius: float, closed: bool) -> Array:
    """Cuts each corner with a parabola."""
    along = np.linspace(0, 1, 9)[:, None]
    path = [] if closed else [points[:1]]
    for at in range(len(points)) if closed else range(1, len(points) - 1):
        corner = points[at]
        arms = [points[at - 1] - corner, points[(at + 1) % len(points)] - corner]
        start, end = (corner + arm * min(0.5, radius / np.linalg.norm(arm)) for arm in arms)
        path.append((1 - along) ** 2 * start + 2 * along * (1 - along) * corner + along**2 * end)
    return np.concatenate(path + [path[0][:1] if closed else points[-1:]])


def stroke_font(dice: Dice) -> dict[str, Array]:
    box = np.array([dice.uniform(0.45, 0.7), 1]) * HEIGHT_PX
    radius = dice.uniform(0.2, 0.5) * HEIGHT_PX
    pen = round(dice.uniform(0.07, 0.2) * HEIGHT_PX)
    has_serifs = dice.chance(0.75)
    font = {}
    for sign, forms in SIGNS.items():
        mask = np.zeros((2 * HEIGHT_PX, 2 * HEIGHT_PX), np.uint8)
        for stroke in dice.choice(forms.split("|")).split(";"):
            kind = stroke.split()[0]
            points = np.array([word.split(",") for word in stroke.split() if "," in word], float) * box
            points = rounded(points, radius, kind == "o") if kind in "~o" else points
            if has_serifs or kind != "+":
                path = np.rint(points + HEIGHT_PX / 3).astype(np.int32)
                cv2.polylines(mask, [path], False, 255, pen, cv2.LINE_AA)
        font[sign] = trimmed(mask)
    return font
