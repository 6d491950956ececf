import { suitPaths } from "virtual:card-art";
import type { Point, SeenCard, Size } from "feltwork-tracker";
import { splitFace } from "../cards/faces";
import "./outlines.css";

/** A card in a picture, and what it is taken for. */
export interface NamedCard extends SeenCard {
  card?: string;
  unsure?: boolean;
}

/** A name's height is at most these shares of the picture's longer side and of its card's diagonal. */
const NAME_SHARE = { picture: 0.045, card: 0.2 };

const NAME_UNITS = 20;

/** It is drawn round the origin. */
function Name({ card, unsure }: NamedCard) {
  const { rank, suit } = splitFace(card ?? "");
  const doubt = unsure ? "?" : "";
  const letters = 9.5 * (rank + doubt).length;
  const width = letters + (card ? 13 : 0);
  return (
    <g data-suit={suit} transform={`translate(${-width / 2} 0)`}>
      <rect x={-4} y={-NAME_UNITS / 2} width={width + 8} height={NAME_UNITS} rx={5} />
      <text y={5.5}>{rank}</text>
      {card && <path d={suitPaths[suit]} transform={`translate(${9.5 * rank.length + 7} 0) scale(0.013)`} />}
      <text x={width - 8} y={5.5}>
        {doubt}
      </text>
    </g>
  );
}

function middleOf(points: Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** Towards the indices that show, since the middles of fanned cards lie on one another. */
function placeOfName({ corners, anchors }: SeenCard, longerSide: number): string {
  const [x, y] = middleOf(corners);
  const diagonal = 2 * Math.max(...corners.map((corner) => Math.hypot(corner[0] - x, corner[1] - y)));
  const height = Math.min(NAME_SHARE.picture * longerSide, NAME_SHARE.card * diagonal);
  return `translate(${middleOf([[x, y], middleOf(anchors)])}) scale(${height / NAME_UNITS})`;
}

/** For an SVG that counts in the picture's pixels. */
export function CardOutlines({ cards, width, height }: Size & { cards: NamedCard[] }) {
  const shown = cards.filter(({ card, unsure }) => card || unsure);
  return (
    <g className="card-outlines light">
      {shown.map(({ corners, card, unsure }) => (
        <polygon key={corners.join()} data-card={card} data-unsure={unsure} points={corners.join(" ")} />
      ))}
      {shown.map((named) => (
        <g key={named.corners.join()} transform={placeOfName(named, Math.max(width, height))}>
          <Name {...named} />
        </g>
      ))}
    </g>
  );
}
