// Shows each tracked frame with the table on it, and decides what is seen while the mat is not.
import { type Region, sizeOf } from "feltwork-tracker";
import { Vector3 } from "three";
import type { Chair } from "../scene/chair";
import { project, type Size } from "../scene/eye";
import type { Sight, TableScene } from "../scene/TableScene";
import type { Footprint } from "../world/zones";
import { regionOf, shiftBetween, sideSeenFrom, sightOf } from "./anchor";
import type { MatPicture, Sighting, Tracked } from "./sighting";

export type Tracking = "starting" | "searching" | "found" | "lost";

/** A hand that passes over the mat is not worth a word. */
const LOST_AFTER_MS = 700;
/** The middle of the table is in sight within this share of the area, either way from its centre. */
const CENTRAL = 0.42;
/** The table is not drawn again until the mat has moved this far, in the frame's pixels. */
const UNNOTICED_PX = 0.3;

interface Drawn {
  sighting: Sighting;
  frame: Size;
  sight: Sight;
}

const isWide = ({ clientWidth, clientHeight }: HTMLElement) => clientWidth > clientHeight;

export class Follower {
  /** The last frame left the table where it was. */
  still = false;
  /** Fixed when the mat is first found, so that the table stays put for someone who walks round it. */
  private side?: number;
  private mat?: MatPicture;
  private drawn?: Drawn;
  private seenMs = Number.NEGATIVE_INFINITY;
  private wide: boolean;

  constructor(
    private readonly scene: TableScene,
    private readonly picture: HTMLCanvasElement,
    private chair: Chair,
  ) {
    this.wide = isWide(picture);
  }

  /** Brings the player's seat round to wherever the phone is at the next sighting. */
  turnToPlayer(): void {
    this.side = undefined;
  }

  /** Another mat may lie another way round, so the seat's side is chosen afresh. */
  standOn(mat?: MatPicture): void {
    if (mat !== this.mat) this.turnToPlayer();
    this.mat = mat;
  }

  /**
   * Another seat takes the same side of the mat at once, even in a frozen view. A screen that has turned would
   * crop the frame that it holds, so the table is seen from the chair until the next sighting.
   */
  sit(chair: Chair): void {
    const { drawn, chair: before, wide } = this;
    this.chair = chair;
    this.wide = isWide(this.picture);
    if (this.wide !== wide) this.scene.returnToChair();
    if (drawn && chair.bearing !== before.bearing && this.scene.seesThrough(drawn.sight))
      this.draw(drawn.sighting, drawn.frame);
  }

  /** Where something on the felt lies on the mat. Undefined until the mat has been found. */
  regionOf(footprint: Footprint): Region | undefined {
    const { drawn, side, chair } = this;
    return drawn && side !== undefined
      ? regionOf(footprint, drawn.sighting.size, { ...chair, side })
      : undefined;
  }

  show({ frame, sighting }: Tracked): Tracking {
    const { picture, drawn } = this;
    const size = sizeOf(frame);
    if (picture.width !== size.width || picture.height !== size.height) Object.assign(picture, size);
    picture.getContext("2d", { alpha: false })?.drawImage(frame, 0, 0);
    this.still = false;
    if (!sighting) return this.hold();

    // A mirrored picture is flipped back, rather than the table, whose cards must read the right way.
    picture.dataset.mirrored = String(sighting.mirrored);
    this.seenMs = performance.now();
    if (sighting.of !== drawn?.sighting.of) this.turnToPlayer();
    if (this.isDrawn(sighting, size)) this.still = sighting.still;
    else this.draw(sighting, size);
    return "found";
  }

  /** It is held against the last drawing, not the last frame, so that a slow drift is followed too. */
  private isDrawn(sighting: Sighting, { width, height }: Size): boolean {
    const { drawn } = this;
    if (!drawn || this.side === undefined || !this.scene.seesThrough(drawn.sight)) return false;
    const sameFrame = drawn.frame.width === width && drawn.frame.height === height;
    return sameFrame && shiftBetween(drawn.sighting, sighting) < UNNOTICED_PX;
  }

  private draw(sighting: Sighting, frame: Size): void {
    this.side ??= sideSeenFrom(sighting);
    this.drawn = { sighting, frame, sight: sightOf(sighting, frame, { ...this.chair, side: this.side }) };
    this.scene.seeThrough(this.drawn.sight);
  }

  /** The table stays where it was last seen, unless that would leave the play out of sight. */
  private hold(): Tracking {
    const { drawn, picture } = this;
    const { area } = this.chair;
    if (!drawn) return "searching";
    if (performance.now() - this.seenMs < LOST_AFTER_MS) return "found";
    const eye = drawn.sight.eye({ width: picture.clientWidth, height: picture.clientHeight });
    const middle = project(eye, new Vector3());
    const central = (at: number, from: number, length: number) =>
      Math.abs((at - from) / length - 0.5) < CENTRAL;
    const inSight = middle && central(middle.x, area.x, area.width) && central(middle.y, area.y, area.height);
    if (!inSight) this.scene.returnToChair();
    return "lost";
  }
}
