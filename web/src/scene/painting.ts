// Textures that are painted rather than downloaded, in the colours of the design tokens.
import { CanvasTexture, MirroredRepeatWrapping, SRGBColorSpace } from "three";
import type { Tokens } from "../styles/tokens";
import type { Size } from "./eye";

export type Brush = CanvasRenderingContext2D;

const ANISOTROPY = 4;
const FELT_PX = 1024;
const NAP = { tilePx: 128, strength: 0.085 };
const WOOD = { width: 512, height: 128, streaks: 260 };
const FLOOR = { px: 512, tilePx: 22, dark: "#1d130d", light: "#4d3a29" };

export const DUSK = "#0f0a07";

function painted({ width, height }: Size, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) paint(brush);
  return canvas;
}

export function paintedTexture(size: Size, paint: (brush: Brush) => void): CanvasTexture {
  return Object.assign(new CanvasTexture(painted(size, paint)), {
    colorSpace: SRGBColorSpace,
    anisotropy: ANISOTROPY,
  });
}

/** Fills a square with colours that run from its middle out to `reach` times its side. */
function glow(brush: Brush, side: number, reach: number, stops: [number, string][]): void {
  const gradient = brush.createRadialGradient(side / 2, side / 2, 0, side / 2, side / 2, side * reach);
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  brush.fillStyle = gradient;
  brush.fillRect(0, 0, side, side);
}

function nap(brush: Brush): void {
  const fibres = brush.createImageData(NAP.tilePx, NAP.tilePx);
  for (let at = 0; at < fibres.data.length; at += 4) {
    fibres.data.fill(Math.random() < 0.7 ? 0 : 170, at, at + 3);
    fibres.data[at + 3] = 255 * NAP.strength * Math.random();
  }
  brush.putImageData(fibres, 0, 0);
}

/** Cloth under a hanging lamp, with a ring printed round the middle and the rim's shade along its edges. */
export function feltTexture(token: Tokens): CanvasTexture {
  const side = FELT_PX;
  return paintedTexture({ width: side, height: side }, (brush) => {
    glow(brush, side, 0.74, [
      [0, "#2a8059"],
      [0.36, token("felt-light")],
      [0.72, token("felt")],
      [1, token("felt-dark")],
    ]);
    brush.strokeStyle = `${token("brass")}48`;
    for (const [radius, lineWidth] of [
      [0.268, 2.5],
      [0.277, 1],
    ] as const) {
      brush.lineWidth = lineWidth;
      brush.beginPath();
      brush.arc(side / 2, side / 2, radius * side, 0, 2 * Math.PI);
      brush.stroke();
    }
    const fibres = painted({ width: NAP.tilePx, height: NAP.tilePx }, nap);
    brush.fillStyle = brush.createPattern(fibres, "repeat") ?? "transparent";
    brush.fillRect(0, 0, side, side);
    brush.strokeStyle = "#00000007";
    for (let lineWidth = 4; lineWidth < 64; lineWidth += 4) {
      brush.lineWidth = lineWidth;
      brush.strokeRect(0, 0, side, side);
    }
  });
}

/** Walnut, with the grain along the texture's width. */
export function woodTexture(token: Tokens): CanvasTexture {
  const { width, height, streaks } = WOOD;
  const texture = paintedTexture(WOOD, (brush) => {
    brush.fillStyle = token("wood-light");
    brush.fillRect(0, 0, width, height);
    for (let streak = 0; streak < streaks; streak++) {
      const y = Math.random() * height;
      const wander = () => y + (Math.random() - 0.5) * 14;
      brush.strokeStyle = streak % 2 ? token("wood-dark") : "#b57a45";
      brush.globalAlpha = 0.05 + 0.24 * Math.random();
      brush.lineWidth = 0.5 + 3 * Math.random() ** 3;
      brush.beginPath();
      brush.moveTo(0, y);
      brush.bezierCurveTo(width / 3, wander(), (2 * width) / 3, wander(), width, wander());
      brush.stroke();
    }
  });
  return Object.assign(texture, { wrapS: MirroredRepeatWrapping, wrapT: MirroredRepeatWrapping });
}

/** Chequered tiles, shaded under the table and fading into the dark of the room. */
export function floorTexture(): CanvasTexture {
  const { px, tilePx, dark, light } = FLOOR;
  return paintedTexture({ width: px, height: px }, (brush) => {
    for (let row = 0; row * tilePx < px; row++) {
      for (let column = 0; column * tilePx < px; column++) {
        brush.fillStyle = (row + column) % 2 ? dark : light;
        brush.fillRect(column * tilePx, row * tilePx, tilePx, tilePx);
      }
    }
    glow(brush, px, 0.5, [
      [0.14, DUSK],
      [0.42, `${DUSK}55`],
      [1, DUSK],
    ]);
  });
}
