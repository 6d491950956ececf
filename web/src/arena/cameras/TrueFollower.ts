// Shows each tracked frame with the arena on it at its true size: the mat's millimetres are the table's.
import { sizeOf } from "feltwork-tracker";
import { shiftBetween } from "../../ar/anchor";
import type { Tracking } from "../../ar/Follower";
import type { Sighting, Tracked } from "../../ar/sighting";
import type { ArenaScene } from "../ArenaScene";
import { trackedEye } from "./eyes";

/** The arena holds its place on the screen this long without the mat, and then goes back to the whole table. */
const LOST_AFTER_MS = 1_200;
const UNNOTICED_PX = 0.3;

export class TrueFollower {
  /** The last frame left the arena where it was. */
  still = false;
  private drawn?: { sighting: Sighting; width: number };
  private seenMs?: number;

  /** `pictures` holds a canvas for each eye. */
  constructor(
    private readonly scene: ArenaScene,
    private readonly pictures: HTMLElement,
  ) {}

  show({ frame, sighting }: Tracked): Tracking {
    const size = sizeOf(frame);
    for (const picture of this.pictures.querySelectorAll("canvas")) {
      if (picture.width !== size.width || picture.height !== size.height) Object.assign(picture, size);
      picture.getContext("2d", { alpha: false })?.drawImage(frame, 0, 0);
      if (sighting) picture.dataset.mirrored = String(sighting.mirrored);
    }
    this.still = false;
    if (!sighting) return this.hold();

    this.seenMs = performance.now();
    if (this.drawn?.width === size.width && shiftBetween(this.drawn.sighting, sighting) < UNNOTICED_PX) {
      this.still = sighting.still;
    } else {
      this.drawn = { sighting, width: size.width };
      this.scene.seeThrough((surface) => trackedEye(sighting.view, sighting.focal, size, surface));
    }
    return "found";
  }

  private hold(): Tracking {
    if (this.seenMs === undefined) return "searching";
    if (performance.now() - this.seenMs < LOST_AFTER_MS) return "found";
    this.drawn = undefined;
    this.scene.loseSight();
    return "lost";
  }
}
