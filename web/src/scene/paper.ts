// The score paper on the table, with the latest deals written on it and a pencil beside them.
import { suitPaths } from "virtual:card-art";
import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
} from "three";
import { splitAtSigns } from "../cards/faces";
import type { Tokens } from "../styles/tokens";
import type { Words } from "../texts/words";
import { colourOf } from "../world/people";
import { linesOf, sidesOf } from "../world/scores";
import { findAll, numberOf } from "../world/tree";
import type { View } from "../world/view";
import { type Spot, spotOf } from "../world/zones";
import { pointOf, type Size, turnOf } from "./eye";
import { type Brush, paintedTexture } from "./painting";
import { shadow } from "./shading";

export interface Paper extends Spot, Size {
  teams: string[];
  /** A title and then a figure for each team. The last row is the total. */
  rows: string[][];
}

const PX_PER_MM = 5;
const RULED_LINES = 6;
const LAYOUT_MM = { margin: 6, head: 24, underline: 1.4, small: 7, figure: 16, total: 19 };
const TITLE_SHARE = 0.38;
const ASKEW_DEGREES = -5;
const PENCIL_MM = { radius: 3.4, length: 92, point: 15, lead: 4.5 };
const PENCIL_ASKEW_RADIANS = -0.12;

/** It lies where the game puts it, turned so that the viewer can read it. */
export function paperOf(view: View, words: Words, bearing: number): Paper | undefined {
  const [sheet] = findAll(view.world.game, "sheet");
  if (!sheet?.width || !sheet.height) return undefined;
  const sides = sidesOf(view);
  const lines = linesOf(view)
    .slice(-RULED_LINES)
    .map((line) => [
      words.node(line),
      ...sides.map(({ side }) => String(numberOf(line, `value${side}`) || "–")),
    ]);
  return {
    ...spotOf(sheet),
    angle: bearing + ASKEW_DEGREES,
    width: numberOf(sheet, "width") ?? 0,
    height: numberOf(sheet, "height") ?? 0,
    teams: sides.map(({ side }) => words.side(side)),
    rows: [...lines, [words.client.say("sheet.total"), ...sides.map(({ score }) => String(score))]],
  };
}

/** Writes from the left, squeezed to fit, with suit signs drawn as the deck has them. */
function writeTitle(brush: Brush, text: string, room: number, token: Tokens): void {
  const size = LAYOUT_MM.small;
  const parts = splitAtSigns(text).map(({ part, suit }) => ({
    part,
    suit,
    width: suit ? size : brush.measureText(part).width,
  }));
  brush.scale(Math.min(1, room / parts.reduce((sum, { width }) => sum + width, 0)), 1);
  for (const { part, suit, width } of parts) {
    brush.fillStyle = token(suit ? `suit-${suit.toLowerCase()}` : "ink");
    if (suit) {
      const sign = new Path2D();
      sign.addPath(new Path2D(suitPaths[suit]), { a: size / 1100, d: size / 1100, e: size / 2 });
      brush.fill(sign);
    } else brush.fillText(part, 0, 0);
    brush.translate(width, 0);
  }
}

function shortened(brush: Brush, text: string, room: number): string {
  const letters = [...text];
  while (letters.length > 1 && brush.measureText(letters.join("")).width > room) letters.splice(-2, 2, "…");
  return letters.join("");
}

function write(brush: Brush, { width, height, teams, rows }: Paper, token: Tokens): void {
  const { margin, head, underline, small, figure, total } = LAYOUT_MM;
  const step = (height - head - margin) / (RULED_LINES + 1);
  const column = ((width - margin) * (1 - TITLE_SHARE)) / teams.length;
  const leftOf = (team: number) => width - margin - (teams.length - team) * column;
  function rule(colour: string, ...box: [number, number, number, number]) {
    brush.fillStyle = colour;
    brush.fillRect(...box);
  }

  brush.scale(PX_PER_MM, PX_PER_MM);
  rule(token("ivory-dark"), 0, 0, width, height);
  for (let line = 1; line <= RULED_LINES; line++)
    rule(`${token("pen")}40`, 0, head + line * step, width, 0.4);
  rule(token("pen"), margin, head + RULED_LINES * step, width - 2 * margin, 0.8);
  brush.textBaseline = "middle";
  brush.font = `600 ${small}px ${token("sans")}`;

  for (const [team, name] of teams.entries()) {
    rule(`${token("red")}60`, leftOf(team), margin, 0.4, height - 2 * margin);
    rule(token(`team-${colourOf(team)}`), leftOf(team), head - underline, column, underline);
    const text = shortened(brush, name, column - 2);
    brush.fillStyle = token("ink");
    brush.fillText(text, leftOf(team) + (column - brush.measureText(text).width) / 2, head - small - 1);
  }
  for (const [index, [title = "", ...figures]] of rows.entries()) {
    const last = index === rows.length - 1;
    const y = head + ((last ? RULED_LINES : index) + 0.56) * step;
    brush.save();
    brush.translate(margin, y);
    writeTitle(brush, title, leftOf(0) - margin - 1, token);
    brush.restore();

    brush.save();
    brush.font = `600 ${last ? total : figure}px ${token("serif")}`;
    brush.fillStyle = token("pen");
    brush.textAlign = "center";
    for (const [team, text] of figures.entries())
      brush.fillText(text, leftOf(team) + column / 2, y, column - 2);
    brush.restore();
  }
}

function pencil(token: Tokens): Group {
  const { radius, length, point, lead } = PENCIL_MM;
  const paint = (colour: string) => new MeshPhongMaterial({ color: token(colour), flatShading: true });
  const leadRadius = (radius * lead) / point;
  const sharpened = new CylinderGeometry(leadRadius, radius, point - lead, 6);
  return new Group().add(
    new Mesh(new CylinderGeometry(radius, radius, length, 6), paint("red")),
    new Mesh(sharpened, paint("brass-light")).translateY((length + point - lead) / 2),
    new Mesh(new ConeGeometry(leadRadius, lead, 6), paint("ink")).translateY((length - lead) / 2 + point),
    shadow({ width: 3 * radius, height: length + point }, 0.5),
  );
}

export function scorePaper(paper: Paper, token: Tokens): Group {
  const { width, height } = paper;
  const pixels = { width: width * PX_PER_MM, height: height * PX_PER_MM };
  const map = paintedTexture(pixels, (brush) => write(brush, paper, token));
  const beside = pencil(token).translateX(-width / 2 - 2 * PENCIL_MM.radius);
  const group = new Group().add(
    new Mesh(new PlaneGeometry(width, height), new MeshBasicMaterial({ map })),
    shadow(paper, 0.5),
    beside.translateZ(PENCIL_MM.radius).rotateZ(PENCIL_ASKEW_RADIANS),
  );
  group.position.copy(pointOf({ ...paper, height: 0.3 }));
  group.quaternion.copy(turnOf(paper.angle));
  return group;
}
