// The toys' textures, which are painted rather than downloaded. The grey ones are tinted by a solid's colour.
import { type CanvasTexture, CubeTexture, MathUtils, RepeatWrapping, SRGBColorSpace, Vector3 } from "three";
import { type Brush, paintedTexture } from "../../scene/painting";

const SIDE = 256;
const SKY_PX = 32;

function tile(ground: string, paint: (brush: Brush) => void): CanvasTexture {
  const texture = paintedTexture({ width: SIDE, height: SIDE }, (brush) => {
    brush.fillStyle = ground;
    brush.fillRect(0, 0, SIDE, SIDE);
    paint(brush);
  });
  return Object.assign(texture, { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
}

function streaks(brush: Brush, count: number, darkest: number): void {
  for (let streak = 0; streak < count; streak++) {
    const y = Math.random() * SIDE;
    const wander = () => y + (Math.random() - 0.5) * 16;
    brush.strokeStyle = `rgb(90 50 15 / ${darkest * Math.random()})`;
    brush.lineWidth = 0.6 + 5 * Math.random() ** 3;
    brush.beginPath();
    brush.moveTo(0, y);
    brush.bezierCurveTo(SIDE / 3, wander(), (2 * SIDE) / 3, wander(), SIDE, y);
    brush.stroke();
  }
}

function specks(brush: Brush, count: number, size: number, strongest: number): void {
  for (let speck = 0; speck < count; speck++) {
    const grey = speck % 3 === 0 ? 255 : 0;
    brush.fillStyle = `rgb(${grey} ${grey} ${grey} / ${strongest * Math.random()})`;
    brush.fillRect(Math.random() * SIDE, Math.random() * SIDE, size, size);
  }
}

export const woodGrain = () => tile("#fff", (brush) => streaks(brush, 110, 0.2));

/** One side, worn dark along its folds. */
export const cardboard = () =>
  tile("#f4f4f4", (brush) => {
    specks(brush, 5_000, 2, 0.07);
    brush.strokeStyle = "#50300c16";
    for (const lineWidth of [3, 6, 12, 24]) {
      brush.lineWidth = lineWidth;
      brush.strokeRect(0, 0, SIDE, SIDE);
    }
  });

export const nap = () => tile("#e6e6e6", (brush) => specks(brush, 60_000, 1.5, 0.15));

/** One side: planks behind a frame and a brace, nailed at the corners. */
export function crateSide(): CanvasTexture {
  const [batten, planks] = [38, 4];
  return tile("#cdc3b6", (brush) => {
    brush.fillStyle = "#5c4630";
    for (let plank = 1; plank < planks; plank++)
      brush.fillRect(0, batten + (plank * (SIDE - 2 * batten)) / planks - 2, SIDE, 4);
    Object.assign(brush, {
      strokeStyle: "#f4eee4",
      lineWidth: batten,
      shadowColor: "#2a1500",
      shadowBlur: 12,
    });
    brush.stroke(new Path2D(`M0 ${SIDE}L${SIDE} 0`));
    brush.strokeStyle = "#fff";
    brush.strokeRect(batten / 2, batten / 2, SIDE - batten, SIDE - batten);
    brush.shadowBlur = 0;
    streaks(brush, 70, 0.16);
    brush.fillStyle = "#4a4038";
    for (const x of [batten / 2, SIDE - batten / 2]) {
      for (const y of [batten / 2, SIDE - batten / 2])
        brush.fill(new Path2D(`M${x} ${y - 5}a5 5 0 1 0 .1 0`));
    }
  });
}

export function bricks(): CanvasTexture {
  const [length, course, mortar] = [SIDE / 2, SIDE / 4, 7];
  const reds = ["#b5523a", "#c4623f", "#a64733", "#bd5a44", "#cb7049"];
  return tile("#e4d6bd", (brush) => {
    for (let row = 0; row < 4; row++) {
      for (let column = 0; column < 3; column++) {
        brush.fillStyle = reds[(3 * row + 2 * (column % 2)) % reds.length] ?? "";
        const left = (column - (row % 2) / 2) * length;
        brush.fillRect(left + mortar / 2, row * course + mortar / 2, length - mortar, course - mortar);
      }
    }
    specks(brush, 2_500, 3, 0.1);
  });
}

export const stripes = () =>
  tile("#fbf5e6", (brush) => {
    brush.fillStyle = "#d3292e";
    brush.fillRect(0, 0, SIDE / 2, SIDE);
  });

export const chequer = () =>
  tile("#fbf5e6", (brush) => {
    brush.fillStyle = "#1d1a18";
    for (const corner of [0, SIDE / 2]) brush.fillRect(corner, corner, SIDE / 2, SIDE / 2);
  });

export function halo(): CanvasTexture {
  return tile("#000", (brush) => {
    const middle = SIDE / 2;
    const light = brush.createRadialGradient(middle, middle, 0, middle, middle, middle);
    for (const offset of [0, 0.12, 0.25, 0.4, 0.6, 0.8, 1]) {
      const grey = 255 * (1 - offset) ** 2;
      light.addColorStop(offset, `rgb(${grey} ${grey} ${grey})`);
    }
    brush.fillStyle = light;
    brush.fillRect(0, 0, SIDE, SIDE);
  });
}

/** What tin and glass reflect: a dark room with a band of windows and a lit ceiling. */
export function surroundings(): CubeTexture {
  // biome-ignore format: a cube map's six faces
  const faces = (u: number, v: number) => [[1, -v, -u], [-1, -v, u], [u, 1, v], [u, -1, -v], [u, -v, 1], [-u, -v, -1]];
  const images = [0, 1, 2, 3, 4, 5].map((face) => {
    const image = new ImageData(SKY_PX, SKY_PX);
    for (let pixel = 0; pixel < SKY_PX * SKY_PX; pixel++) {
      const across = (steps: number) => (2 * steps + 1) / SKY_PX - 1;
      const towards = faces(across(pixel % SKY_PX), across(Math.floor(pixel / SKY_PX)))[face] ?? [];
      const { x, y, z } = new Vector3(...towards).normalize();
      const band = MathUtils.smoothstep(z, 0.02, 0.14) - MathUtils.smoothstep(z, 0.3, 0.45);
      const windows = band * MathUtils.smoothstep(Math.sin(3 * Math.atan2(y, x)), -0.3, 0.3);
      const light = 20 + 170 * windows + 130 * MathUtils.smoothstep(z, 0.8, 1);
      image.data.set([light, 0.97 * light, 0.9 * light, 255], 4 * pixel);
    }
    return image;
  });
  return Object.assign(new CubeTexture(images), { colorSpace: SRGBColorSpace, needsUpdate: true });
}
