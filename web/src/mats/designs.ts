// Where each mat's picture is, and the shape of the shared screen's border.
import { tablePath } from "../host/http";
import type { Mat } from "../world/mat";

/** In the pixels of its picture. */
export const SCREEN = { width: 1920, height: 1080, border: 120 };

const [across, down] = [SCREEN.border / SCREEN.width, SCREEN.border / SCREEN.height];

/** The part of the screen in which the game plays, in shares of the picture. */
export const SCREEN_INSIDE = { left: across, top: down, right: 1 - across, bottom: 1 - down };

export function pictureUrl(code: string, { design, edition }: Omit<Mat, "width">): string {
  if (design === "markers") return "/api/mat.svg";
  return design === "own" ? tablePath(code, `mat?edition=${edition}`) : `/api/mats/${design}.png`;
}
