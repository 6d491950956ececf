// Where the maker has dragged nodes to. It is kept in studio.json, so that the rules hold only rules.
import type { NodeName } from "../api";
import { type Files, POSITIONS_FILE } from "../draft/folder";

export interface Point {
  x: number;
  y: number;
}

type Placed = NodeName & Point;

function isPlaced(entry: Partial<Placed> | null): entry is Placed {
  const named = typeof entry?.flow === "string" && typeof entry.node === "string";
  return named && Number.isFinite(entry.x) && Number.isFinite(entry.y);
}

function read(files: Files): Placed[] {
  try {
    return JSON.parse(files[POSITIONS_FILE] ?? "").positions.filter(isPlaced);
  } catch {
    return [];
  }
}

function written(files: Files, positions: Placed[]): Files {
  if (JSON.stringify(positions) === JSON.stringify(read(files))) return files;
  const lines = positions.map((entry) => `\n  ${JSON.stringify(entry)}`);
  return { ...files, [POSITIONS_FILE]: `{"positions": [${lines.join(",")}\n]}\n` };
}

export function positionsIn(files: Files, flow: string): Map<string, Point> {
  return new Map(
    read(files).flatMap(({ flow: owner, node, x, y }) => (owner === flow ? [[node, { x, y }]] : [])),
  );
}

export function placeNodes(files: Files, flow: string, moved: Map<string, Point>): Files {
  const kept = read(files).filter((entry) => entry.flow !== flow || !moved.has(entry.node));
  const added = [...moved].map(([node, { x, y }]) => ({ flow, node, x: Math.round(x), y: Math.round(y) }));
  return written(files, [...kept, ...added]);
}

/** A position for which `renamed` gives no name is forgotten. */
export function renamePositions(files: Files, renamed: (name: NodeName) => NodeName | undefined): Files {
  const positions = read(files).flatMap((entry) => {
    const name = renamed(entry);
    return name ? { ...entry, ...name } : [];
  });
  return written(files, positions);
}
