// Tells the host where a player's eye is, where on the pane they aim, and when they fire.
import type { Vector2 } from "three";
import type { Lean } from "../../leaning/projection";
import { type Controls, combined, within } from "../driving/controls";

/** A shot is left standing this long, so that a tick or a poll cannot miss it. Aims are told no more often. */
const HOLD_MS = 130;

export class Trigger {
  private waiting?: Controls;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly send: (controls: Controls) => void) {}

  /** `aim` is from the pane's middle, in shares of its width. */
  point(lean: Lean, aim: Vector2, fires = false): void {
    const sight = {
      lean_x: lean.x,
      lean_y: lean.y,
      lean_z: lean.z,
      aim_x: within(aim.x),
      aim_y: within(aim.y),
    };
    this.waiting = { ...combined([]), ...sight };
    if (fires) this.tell({ ...this.waiting, fire: 1 });
    else if (this.timer === undefined) this.catchUp();
  }

  private catchUp(): void {
    const { waiting } = this;
    this.waiting = this.timer = undefined;
    if (waiting) this.tell(waiting);
  }

  private tell(controls: Controls): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.catchUp(), HOLD_MS);
    this.send(controls);
  }
}
