// A drawing as a file, as docs/sketch.md gives it, and the host's calls that take and give one.
import type { DrawnShape, Point, Size } from "feltwork-tracker";
import { ask, askJson, tablePath } from "../host/http";

export const FORMAT = 1;
/** The host's limit, in bytes. */
export const LARGEST_LEVEL = 2 ** 20;

export interface LevelShape extends DrawnShape {
  /** Nobody drew it, so the picture does not show it. */
  stock?: boolean;
}

export interface Level extends Size {
  format: number;
  name?: string;
  shapes: LevelShape[];
  ball?: number;
  goal?: Point;
  best?: number;
  /** A JPEG file in Base64. */
  picture?: string;
}

/** A tenth of a pixel is finer than any pen, and keeps a file short. */
export function movedShapes(shapes: DrawnShape[], move: (point: Point) => Point): DrawnShape[] {
  const moved = (ring: Point[]) =>
    ring.map((point) => move(point).map((at) => Math.round(10 * at) / 10) as Point);
  return shapes.map((shape) => ({ ...shape, outline: moved(shape.outline), holes: shape.holes.map(moved) }));
}

/** As SVG writes one. Fill it by the even-odd rule. */
export const pathOf = ({ outline, holes }: DrawnShape) =>
  [outline, ...holes].map((ring) => `M${ring.join(" ")}Z`).join("");

export const fetchLevel = (id: string) => askJson<Level>(`/api/levels?id=${id}`);

/** Gives its id. */
export async function keepLevel(code: string, token: string | undefined, level: Level): Promise<string> {
  return (await askJson<{ level: string }>(`/api/levels?table=${code}`, { token, body: level })).level;
}

/** A file is sent as it is, for the host to judge. With `onMat`, the level's page is the table as a camera saw it. */
export async function sendDrawing(
  code: string,
  token: string | undefined,
  body: Level | Blob,
  onMat = false,
) {
  await ask(tablePath(code, onMat ? "drawing?on_mat=1" : "drawing"), { token, body });
}
