#!/usr/bin/env python3
"""Prints a level's file, as Share downloads it, as a <level> element for a game's XML."""

import argparse
import json
import textwrap
from pathlib import Path
from typing import Any
from xml.sax.saxutils import quoteattr

LONGEST_SIDE = 3000  # tenths of a millimetre
USUAL_COLOUR = "#26211a"
LINE_LENGTH = 150


def element(name: str, level: dict[str, Any]) -> str:
    scale = LONGEST_SIDE / max(level["width"], level["height"])
    sides = {side: round(scale * level[side]) for side in ("width", "height")}

    def written(points: list[list[float]]) -> str:
        places = (zip(point, sides.values()) for point in points)
        return " ".join(str(min(max(round(scale * at), 0), most)) for place in places for at, most in place)

    head = f"  <level name={quoteattr(name)}"
    head += "".join(f' {side}="{steps}"' for side, steps in sides.items() if steps != LONGEST_SIDE)
    head += f' ball="{level["ball"] + 1}"' if "ball" in level else ""
    head += f' goal="{written([level["goal"]])}"' if "goal" in level else ""
    lines = [head + ">"]
    for shape in level["shapes"]:
        colour = f" colour={quoteattr(shape['colour'])}" if shape["colour"] != USUAL_COLOUR else ""
        fixed = ' fixed="1"' if shape["kind"] == "fixed" else ""
        rings = ", ".join(written(ring) for ring in [shape["outline"], *shape.get("holes", [])])
        text = f'<shape{colour}{fixed} rings="{rings}"/>'
        lines += textwrap.wrap(text, LINE_LENGTH, initial_indent=" " * 4, subsequent_indent=" " * 6)
    return "\n".join([*lines, "  </level>"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="its text is value.name.NAME")
    parser.add_argument("file", type=Path)
    given = parser.parse_args()
    try:
        print(element(given.name, json.loads(given.file.read_text(encoding="utf-8-sig"))))
    except (OSError, ValueError, LookupError, TypeError, ZeroDivisionError) as error:
        parser.exit(1, f"{given.file} is not a level's file: {error!r}\n")


if __name__ == "__main__":
    main()
