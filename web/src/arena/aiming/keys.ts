// Moving a sight and firing by keyboard, while the arrows lean.
import { Vector2 } from "three";
import { isFreeKey } from "../../leaning/inputs";

/** By their places on the keyboard, whatever is printed there. */
const WAYS: Record<string, Vector2> = {
  KeyW: new Vector2(0, 1),
  KeyA: new Vector2(-1, 0),
  KeyS: new Vector2(0, -1),
  KeyD: new Vector2(1, 0),
};
/** In shares of the pane's width: at a press, and each second once a key has been held for a moment. */
const PACE = { step: 0.025, speed: 0.7, afterMs: 140 };

export interface KeyedSight {
  move(by: Vector2): void;
  /** False leaves the space bar to whatever has the focus. */
  fire(): boolean;
}

/** It listens until the signal says to stop. */
export function followSightKeys(sight: KeyedSight, signal: AbortSignal): void {
  const held = new Map<Vector2, number>();
  let frame = 0;

  function glide() {
    const nowMs = performance.now();
    for (const [way, fromMs] of held) {
      if (nowMs < fromMs) continue;
      held.set(way, nowMs);
      sight.move(way.clone().multiplyScalar((PACE.speed * (nowMs - fromMs)) / 1000));
    }
    cancelAnimationFrame(frame);
    if (held.size > 0 && !signal.aborted) frame = requestAnimationFrame(glide);
  }

  function press(event: KeyboardEvent) {
    if (!isFreeKey(event)) return;
    if (event.code === "Space" && sight.fire()) event.preventDefault();
    const way = WAYS[event.code];
    if (!way || held.has(way)) return;
    sight.move(way.clone().multiplyScalar(PACE.step));
    held.set(way, performance.now() + PACE.afterMs);
    glide();
  }

  function release({ code }: KeyboardEvent) {
    const way = WAYS[code];
    if (way) held.delete(way);
  }

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
  addEventListener("blur", () => held.clear(), { signal });
}
