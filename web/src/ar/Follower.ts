// Shows each tracked frame with the table on it, and decides what is seen while the mat is not.
import { Vector3 } from "three";
import type { Chair } from "../scene/chair";
import { project } from "../scene/eye";
import type { Sight, TableScene } from "../scene/TableScene";
import { sideSeenFrom, sightOf } from "./anchor";
import { sizeOf } from "./sighting";
import type { Tracked } from "./Tracker";

export type Tracking = "starting" | "searching" | "found" | "lost";

/** A hand that passes over the mat is not worth a word. */
const LOST_AFTER_MS = 700;
/** The middle of the table is in sight within this share of the area, either way from its centre. */
const CENTRAL = 0.42;

export class Follower {
  /** Fixed when the mat is first found, so that the table stays put for someone who walks round it. */
  private side?: number;
  private last?: { sight: Sight; timeMs: number };

  constructor(
    private readonly scene: TableScene,
    private readonly picture: HTMLCanvasElement,
  ) {}

  /** Brings the player's seat round to wherever the phone is at the next sighting. */
  turnToPlayer(): void {
    this.side = undefined;
  }

  show({ frame, sighting }: Tracked, chair: Chair): Tracking {
    const { picture, scene } = this;
    const size = sizeOf(frame);
    if (picture.width !== size.width || picture.height !== size.height) Object.assign(picture, size);
    picture.getContext("2d", { alpha: false })?.drawImage(frame, 0, 0);
    if (!sighting) return this.hold(chair);

    // A mirrored picture is flipped back, rather than the table, whose cards must read the right way.
    picture.dataset.mirrored = String(sighting.mirrored);
    this.side ??= sideSeenFrom(sighting);
    this.last = { sight: sightOf(sighting, size, { ...chair, side: this.side }), timeMs: performance.now() };
    scene.seeThrough(this.last.sight);
    return "found";
  }

  /** The table stays where it was last seen, unless that would leave the play out of sight. */
  private hold({ area }: Chair): Tracking {
    if (!this.last) return "searching";
    if (performance.now() - this.last.timeMs < LOST_AFTER_MS) return "found";
    const eye = this.last.sight.eye({ width: this.picture.clientWidth, height: this.picture.clientHeight });
    const middle = project(eye, new Vector3());
    const central = (at: number, from: number, length: number) =>
      Math.abs((at - from) / length - 0.5) < CENTRAL;
    const inSight = middle && central(middle.x, area.x, area.width) && central(middle.y, area.y, area.height);
    if (!inSight) this.scene.returnToChair();
    return "lost";
  }
}
