// How the things on a page look. Each is painted about the brush's origin, in tenths of a millimetre.
import type { Point } from "feltwork-tracker";
import type { Tokens } from "../styles/tokens";

export type Brush = CanvasRenderingContext2D;

const GOAL_RADIUS = 120;
const CONFETTI = {
  count: 70,
  speed: 1500,
  fall: 1900,
  side: 34,
  colours: ["#e2452f", "#2f6fd0", "#2f9e57", "#e9b817", "#8e4fc2"],
};
const GOLDEN_ANGLE = 2.39996;
export const CONFETTI_MS = 1_400;

function circle(brush: Brush, radius: number, [x, y]: Point = [0, 0]): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Marks the ball and the goal as a pair, and the shape that the keyboard has. */
export function paintRing(brush: Brush, radius: number, colour: string, dash = 0): void {
  circle(brush, radius);
  brush.setLineDash(dash ? [dash, 1.3 * dash] : []);
  Object.assign(brush, { strokeStyle: colour, lineWidth: 12 }).stroke();
}

export function paintGoal(brush: Brush, token: Tokens): void {
  circle(brush, GOAL_RADIUS);
  Object.assign(brush, { fillStyle: `${token("brass-light")}80` }).fill();
  paintRing(brush, GOAL_RADIUS, token("brass"), 27);
  brush.setLineDash([]);
  Object.assign(brush, { fillStyle: token("red") }).fill(new Path2D("M-28-72Q20-66 66-36Q16-22-30-4Z"));
  Object.assign(brush, { strokeStyle: token("ink") }).stroke(new Path2D("M-28-74Q-34 0-28 72"));
}

/** On a coloured shape that has been fixed. */
export function paintPin(brush: Brush, token: Tokens): void {
  circle(brush, 27, [5, 8]);
  Object.assign(brush, { fillStyle: "#0005" }).fill();
  circle(brush, 26);
  Object.assign(brush, {
    fillStyle: token("brass-light"),
    strokeStyle: token("brass-dark"),
    lineWidth: 7,
  }).fill();
  brush.stroke();
}

/** `pixel` is the length of one of the screen's. */
export function paintFinger(brush: Brush, token: Tokens, colour: string, name: string, pixel: number): void {
  const size = Math.max(14 * pixel, 70);
  circle(brush, 1.1 * size);
  Object.assign(brush, { fillStyle: `${colour}90`, strokeStyle: colour, lineWidth: size / 5 }).fill();
  brush.stroke();
  Object.assign(brush, {
    font: `700 ${size}px ${token("sans")}`,
    textAlign: "center",
    lineWidth: size / 2.5,
  });
  brush.strokeText(name, 0, -1.8 * size);
  Object.assign(brush, { fillStyle: token("ink") }).fillText(name, 0, -1.8 * size);
}

/** An arrow in the middle of the page, as faint as the tilt is slight. `y` is down. */
export function paintTilt(brush: Brush, [x, y]: Point, token: Tokens): void {
  brush.globalAlpha = 0.16 * Math.min(1, 2 * Math.hypot(x, y - 1));
  brush.rotate(Math.atan2(-x, y));
  brush.scale(1, Math.hypot(x, y));
  Object.assign(brush, { fillStyle: token("brass") }).fill(
    new Path2D("M-90-420H90V90H260L0 420-260 90H-90Z"),
  );
}

export function paintConfetti(brush: Brush, elapsedMs: number): void {
  const { count, speed, fall, side, colours } = CONFETTI;
  const seconds = elapsedMs / 1000;
  brush.globalAlpha = Math.min(1, 3 * (1 - elapsedMs / CONFETTI_MS));
  for (let scrap = 0; scrap < count; scrap++) {
    const out = (speed * Math.sqrt((scrap + 1) / count) * (1 - Math.exp(-3 * seconds))) / 1.6;
    const [x, y] = [Math.cos(scrap * GOLDEN_ANGLE), Math.sin(scrap * GOLDEN_ANGLE)];
    brush.fillStyle = colours[scrap % colours.length] ?? "";
    brush.fillRect(out * x, out * y + (fall * seconds ** 2) / 4, side, side * Math.cos(scrap + 12 * seconds));
  }
}
