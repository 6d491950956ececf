import { useBench } from "../bench/context";
import { addressOf } from "../draft/addresses";
import { titleOf } from "../forms/ElementForm";
import { say } from "../texts";
import { keyOf, valueIn, type XmlElement } from "../xml/document";
import type { Place } from "./places";

const CARD = { width: 63, height: 88 };
const MOST_LINES = 64;
const MOST_CELLS = 12;

function Squares({ element, width, height }: { element: XmlElement; width: number; height: number }) {
  const count = (name: string) => Math.min(MOST_LINES, Math.max(1, Number(valueIn(element, name)) || 1));
  const between = (name: string, length: number) =>
    Array.from({ length: count(name) - 1 }, (_, index) => ((index + 1) / count(name) - 0.5) * length);
  const lines = [
    ...between("columns", width).map((x) => `M${x} ${-height / 2}v${height}`),
    ...between("rows", height).map((y) => `M${-width / 2} ${y}h${width}`),
  ];
  const [across, down] = [width / count("columns"), height / count("rows")];
  const pieces = element.children.flatMap((child) => {
    const [column, row] = [Number(valueIn(child, "column")), Number(valueIn(child, "row"))];
    const centre = { cx: (column + 0.5) * across - width / 2, cy: (row + 0.5) * down - height / 2 };
    if (child.name === "square" || Number.isNaN(column + row)) return [];
    return (
      <circle
        key={keyOf(child)}
        className="shape-piece"
        r={Math.abs(Math.min(across, down)) * 0.35}
        {...centre}
      />
    );
  });
  return (
    <>
      <path className="shape-squares" d={lines.join("")} />
      {pieces}
    </>
  );
}

/** The middles of as many cards as fit along a length. */
function cellsAlong(length: number, card: number): number[] {
  const count = Math.min(MOST_CELLS, Math.floor(length / card));
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * length);
}

/** The outlines of a few cards, lying as the zone arranges them. */
function Cards({ arrange, width, height }: { arrange?: string; width: number; height: number }) {
  const spread = Math.max(0, width - CARD.width) / 2;
  const spots: Record<string, string[]> = {
    fan: [-1, -0.5, 0, 0.5, 1].map(
      (at) => `translate(${at * spread * 0.9} ${at * at * 3}) rotate(${at * 6})`,
    ),
    row: [-1, 0, 1].map((at) => `translate(${at * Math.min(spread, CARD.width + 4)} ${at / 1000})`),
    grid: cellsAlong(height, CARD.height).flatMap((y) =>
      cellsAlong(width, CARD.width).map((x) => `translate(${x} ${y})`),
    ),
    thrown: ["translate(-18 -8) rotate(-14)", "translate(18 8) rotate(11)"],
  };
  const lying = arrange && Object.hasOwn(spots, arrange) ? spots[arrange] : ["scale(1)"];
  return lying?.map((transform) => (
    <rect
      key={transform}
      className="shape-card"
      transform={transform}
      x={-CARD.width / 2}
      y={-CARD.height / 2}
      rx="4"
      {...CARD}
    />
  ));
}

interface ShapeProps {
  element: XmlElement;
  place: Place;
  seat: number;
  /** How far it is turned in all, so that its name can be kept the right way up. */
  turn: number;
}

/** An object about its own middle. */
export function Shape({ element, place: { width, height }, seat, turn }: ShapeProps) {
  const { folder } = useBench();
  const kind = element.name;
  const box = { x: -width / 2, y: -height / 2, width: Math.abs(width), height: Math.abs(height) };
  const art = valueIn(element, "art");
  const holdsCards =
    kind === "zone" && element.children.length === 0 && height >= CARD.height && width >= CARD.width;
  const name = kind === "player" ? say("seat.number", { number: seat + 1 }) : titleOf(element);
  const upsideDown = Math.cos((turn * Math.PI) / 180) < -0.01;
  return (
    <g className="shape" data-kind={kind} data-facing={valueIn(element, "facing")}>
      <rect className="shape-ground" {...box} rx={kind === "player" ? height / 2 : 6} />
      {art && <image href={addressOf(folder, `art/${art}`)} {...box} />}
      {kind === "board" && <Squares {...{ element, width, height }} />}
      {holdsCards && <Cards arrange={valueIn(element, "arrange")} {...{ width, height }} />}
      <text transform={upsideDown ? "rotate(180)" : undefined}>{name}</text>
    </g>
  );
}
