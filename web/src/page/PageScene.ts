// Draws a page on a canvas, and only while something on it moves.
import type { Point } from "feltwork-tracker";
import type { Playback } from "../arena/motion/Playback";
import { soundBumps } from "../arena/sounds";
import { prefersStillness } from "../device/settings";
import { playSound } from "../device/sounds";
import { pathOf } from "../ink/levels";
import { type Tokens, tokensOf } from "../styles/tokens";
import { colourOf } from "../world/people";
import { hueOf } from "./hues";
import {
  type Brush,
  CONFETTI_MS,
  paintConfetti,
  paintFinger,
  paintGoal,
  paintPin,
  paintRing,
  paintTilt,
} from "./painting";
import { boundsOf, type Shape, type Sheet, STEPS_PER_MM } from "./sheets";

export interface Showing {
  sheet: Sheet;
  picture?: CanvasImageSource & { width: number; height: number };
  /** Every shape is shown where it was drawn. */
  still: boolean;
  /** By seat. */
  names: string[];
}

/** What the keyboard has. */
export interface Focus {
  shape?: number;
  point?: Point;
}

const MOST_PIXEL_RATIO = 2;
/** The host counts the times that the shapes were put back in a pose's part, up to this. */
const PARTS = 128;
const TOLD_TILT_MM = 10;
const SHADOW = { colour: "#3a2a1030", offset: [7, 12] } as const;
/** An outline runs through the soft edge of the ink, so the picture is cut a little outside it. */
const CUT_MARGIN = 3;
const FINGER_PX = 14;
const HALO_GAP = 32;

export class PageScene {
  private readonly brush: Brush | null;
  private readonly token: Tokens;
  private readonly resizing = new ResizeObserver(() => this.request());
  private cuts = new Map<string, { path: Path2D; middle: Point; reach: number }>();
  private showing?: Showing;
  private ink?: CanvasPattern | null;
  private focus: Focus = {};
  private cheeredMs = Number.NEGATIVE_INFINITY;
  private frame?: number;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly playback: Playback,
    /** Is told how many shapes should move but cannot. */
    private readonly countStuck: (count: number) => void,
  ) {
    this.brush = canvas.getContext("2d");
    this.token = tokensOf(canvas);
    this.resizing.observe(canvas);
  }

  show(showing: Showing): void {
    const { sheet, picture } = showing;
    const cutOf = (shape: Shape) =>
      this.cuts.get(shape.key) ?? { path: new Path2D(pathOf(shape)), ...boundsOf(shape) };
    this.cuts = new Map(sheet.shapes.map((shape) => [shape.key, cutOf(shape)]));
    if (picture !== this.showing?.picture)
      this.ink = picture && this.brush?.createPattern(picture, "no-repeat");
    if (picture) this.ink?.setTransform({ a: sheet.width / picture.width, d: sheet.height / picture.height });
    this.showing = showing;
    this.request();
  }

  point(focus: Focus): void {
    this.focus = focus;
    this.request();
  }

  request(): void {
    this.canvas.setAttribute("aria-busy", "true");
    this.frame ??= requestAnimationFrame(() => this.draw());
  }

  dispose(): void {
    cancelAnimationFrame(this.frame ?? 0);
    this.resizing.disconnect();
    this.showing = undefined;
  }

  /** Where the middle of a shape now is. */
  middleOf(shape: Shape): Point {
    const [x, y] = this.cuts.get(shape.key)?.middle ?? [];
    const placed = this.placeOf(shape).transformPoint({ x, y });
    return [placed.x, placed.y];
  }

  /** The smallest whose ink is under a finger or else, but for a fixed one, that is round it. */
  shapeAt([x, y]: Point): Shape | undefined {
    const { brush, showing, canvas } = this;
    if (!brush || !showing) return undefined;
    brush.resetTransform();
    brush.lineWidth = (2 * FINGER_PX * showing.sheet.width) / canvas.clientWidth;
    const under = showing.sheet.shapes.flatMap((shape) => {
      const cut = this.cuts.get(shape.key);
      const own = this.placeOf(shape).inverse().transformPoint({ x, y });
      if (
        !cut ||
        Math.hypot(own.x - cut.middle[0], own.y - cut.middle[1]) > 1.5 * cut.reach + brush.lineWidth
      )
        return [];
      const isMovable = shape.kind === "movable";
      const misses = [
        brush.isPointInPath(cut.path, own.x, own.y, "evenodd"),
        isMovable && brush.isPointInStroke(cut.path, own.x, own.y),
        isMovable && brush.isPointInPath(new Path2D(pathOf({ ...shape, holes: [] })), own.x, own.y),
        !showing.still && brush.isPointInStroke(cut.path, own.x, own.y),
      ].indexOf(true);
      return misses < 0 ? [] : { shape, misses, reach: cut.reach };
    });
    return under.sort((a, b) => a.misses - b.misses || a.reach - b.reach)[0]?.shape;
  }

  private onPage({ x, y }: { x: number; y: number }): Point {
    const { width = 0, height = 0 } = this.showing?.sheet ?? {};
    return [width / 2 + x * STEPS_PER_MM, height / 2 - y * STEPS_PER_MM];
  }

  private poseOf({ id }: Shape) {
    const { showing } = this;
    return showing && !showing.still ? this.playback.poseOf(id, showing.sheet.resets % PARTS) : undefined;
  }

  /** The host sinks it into the page. */
  private isStuck(shape: Shape): boolean {
    return (this.poseOf(shape)?.position.z ?? 0) < 0;
  }

  /** From where a shape was drawn to where it is. */
  private placeOf(shape: Shape): DOMMatrix {
    const pose = this.poseOf(shape);
    const [x = 0, y = 0] = this.cuts.get(shape.key)?.middle ?? [];
    if (!pose) return new DOMMatrix();
    const degrees = (-360 / Math.PI) * Math.atan2(pose.turn.z, pose.turn.w);
    return new DOMMatrix()
      .translateSelf(...this.onPage(pose.position))
      .rotateSelf(degrees)
      .translateSelf(-x, -y);
  }

  private paintAt(brush: Brush, [x, y]: Point, paint: () => void): void {
    brush.save();
    brush.translate(x, y);
    paint();
    brush.restore();
  }

  private paintShapes(brush: Brush, { shapes }: Sheet): void {
    const placed = shapes.map((shape) => ({
      shape,
      place: this.placeOf(shape),
      path: this.cuts.get(shape.key)?.path,
    }));
    for (const isShadow of [true, false]) {
      for (const { shape, place, path } of placed) {
        if (!path || (isShadow && shape.kind === "fixed")) continue;
        this.paintAt(brush, isShadow ? [...SHADOW.offset] : [0, 0], () => {
          brush.transform(place.a, place.b, place.c, place.d, place.e, place.f);
          brush.fillStyle = brush.strokeStyle = isShadow
            ? SHADOW.colour
            : (!shape.stock && this.ink) || shape.colour;
          brush.fill(path, "evenodd");
          if (this.ink && !isShadow) Object.assign(brush, { lineWidth: 2 * CUT_MARGIN }).stroke(path);
        });
      }
    }
  }

  private paintMarks(brush: Brush, { shapes, ball }: Sheet): void {
    const { token, focus } = this;
    for (const [number, shape] of shapes.entries()) {
      const isPinned = shape.kind === "fixed" ? hueOf(shape.colour) !== "black" : this.isStuck(shape);
      if (!isPinned && number !== ball && shape.id !== focus.shape) continue;
      const reach = (this.cuts.get(shape.key)?.reach ?? 0) + HALO_GAP;
      this.paintAt(brush, this.middleOf(shape), () => {
        if (isPinned) paintPin(brush, token);
        if (shape.id === focus.shape) paintRing(brush, reach, token("blue"));
        else if (number === ball) paintRing(brush, reach, token("brass"), 20);
      });
    }
    if (focus.point) this.paintAt(brush, focus.point, () => paintRing(brush, HALO_GAP, token("blue")));
  }

  private paint(brush: Brush, { sheet, names }: Showing, cheeringMs: number): void {
    const { token, playback, canvas } = this;
    const tilt = playback.poseOf(sheet.id, 0)?.position;
    brush.setTransform({ a: canvas.width / sheet.width, d: canvas.height / sheet.height });
    Object.assign(brush, { lineCap: "round", lineJoin: "round" }).clearRect(0, 0, sheet.width, sheet.height);
    if (tilt)
      this.paintAt(brush, this.onPage({ x: 0, y: 0 }), () =>
        paintTilt(brush, [tilt.x / TOLD_TILT_MM, -tilt.y / TOLD_TILT_MM], token),
      );
    if (sheet.goal) this.paintAt(brush, sheet.goal, () => paintGoal(brush, token));
    this.paintShapes(brush, sheet);
    this.paintMarks(brush, sheet);
    for (const { id: seat, position } of playback.shots()) {
      const [colour, pixel] = [token(`team-${colourOf(seat)}`), sheet.width / canvas.clientWidth];
      this.paintAt(brush, this.onPage(position), () =>
        paintFinger(brush, token, colour, names[seat] ?? "", pixel),
      );
    }
    if (sheet.goal && cheeringMs < CONFETTI_MS)
      this.paintAt(brush, sheet.goal, () => paintConfetti(brush, cheeringMs));
  }

  private draw(): void {
    this.frame = undefined;
    const { brush, showing, canvas, playback } = this;
    if (!brush || !showing || canvas.clientWidth === 0) return;
    const nowMs = performance.now();
    const bumps = playback.advance(nowMs);
    soundBumps(bumps.filter(({ kind }) => kind === "knock"));
    if (bumps.some(({ kind }) => kind === "struck")) {
      playSound("over");
      if (!prefersStillness()) this.cheeredMs = nowMs;
    }
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const size = {
      width: Math.round(canvas.clientWidth * ratio),
      height: Math.round(canvas.clientHeight * ratio),
    };
    if (size.width !== canvas.width || size.height !== canvas.height) Object.assign(canvas, size);
    this.paint(brush, showing, nowMs - this.cheeredMs);
    this.countStuck(showing.sheet.shapes.filter((shape) => this.isStuck(shape)).length);
    if (playback.moving || nowMs - this.cheeredMs < CONFETTI_MS) this.request();
    else canvas.setAttribute("aria-busy", "false");
  }
}
