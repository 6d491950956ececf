import { Crosshair } from "lucide-react";
import { type PointerEvent, useEffect, useMemo, useRef } from "react";
import { Vector2, Vector3 } from "three";
import type { Link } from "../../host/link";
import { project } from "../../scene/eye";
import type { ArenaScene } from "../ArenaScene";
import { KeyHint } from "../driving/Driving";
import type { Body, Pane } from "../layout";
import { Motion } from "../motion/Motion";
import { say } from "../texts";
import { followSightKeys } from "./keys";
import { aimThrough, markOf } from "./pane";
import { Trigger } from "./Trigger";
import "./aiming.css";

interface AimingProps {
  scene: ArenaScene;
  pane: Pane;
  sight: Body;
  link: Link;
}

/** A pointer that goes further than this before it is lifted leans, and does not fire. */
const TAP_PX = 10;
/** For a drag across the shorter side of the screen. */
const DRAGGED_LEAN = 1.3;
const KEYED_REACH = new Vector2(0.6, 0.5);

/** A tap fires, and a drag leans. The player's own sight is drawn here, where it need not wait for the host. */
export function Aiming({ scene, pane, sight, link }: AimingProps) {
  const trigger = useMemo(() => new Trigger((controls) => Motion.of(link).drive(controls)), [link]);
  const mark = useRef<HTMLDivElement>(null);
  const aim = useRef(new Vector2());
  const grip = useRef<{ pointer: number; at: Vector2; drags: boolean }>();
  const armed = sight.armed && !sight.held;

  function pin() {
    const at = scene.eye && project(scene.eye, markOf(pane, aim.current));
    if (at && mark.current) mark.current.style.translate = `${at.x}px ${at.y}px`;
  }

  function point(to: Vector2, fires = false) {
    aim.current = to;
    pin();
    trigger.point(scene.leaner.shown, to, fires && armed);
  }

  const latest = useRef({ point, armed });
  latest.current = { point, armed };
  useEffect(() => scene.watch(pin));
  useEffect(() => {
    const stopping = new AbortController();
    function move(by: Vector2) {
      latest.current.point(by.add(aim.current).clamp(KEYED_REACH.clone().negate(), KEYED_REACH));
    }
    function fire() {
      latest.current.point(aim.current, true);
      return latest.current.armed;
    }
    followSightKeys({ move, fire }, stopping.signal);
    return () => stopping.abort();
  }, []);

  function placeOf({ clientX, clientY, currentTarget }: PointerEvent) {
    const { left, top } = currentTarget.getBoundingClientRect();
    return new Vector2(clientX - left, clientY - top);
  }

  function pointAt({ x, y }: Vector2, fires = false) {
    if (scene.eye) point(aimThrough(pane, scene.eye, x, y), fires);
  }

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    // While one finger leans, another fires at once.
    if (grip.current) return pointAt(placeOf(event), true);
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { pointer: event.pointerId, at: placeOf(event), drags: false };
  }

  function move(event: PointerEvent) {
    const [at, held] = [placeOf(event), grip.current];
    if (!held) return pointAt(at);
    if (held.pointer !== event.pointerId || (!held.drags && at.distanceTo(held.at) < TAP_PX)) return;
    const { clientWidth, clientHeight } = event.currentTarget;
    const way = new Vector3(at.x - held.at.x, held.at.y - at.y);
    scene.leaner.nudge(way.multiplyScalar(DRAGGED_LEAN / Math.min(clientWidth, clientHeight)));
    grip.current = { ...held, at, drags: true };
  }

  function lift(event: PointerEvent) {
    const held = grip.current;
    if (held?.pointer !== event.pointerId) return;
    grip.current = undefined;
    if (event.type === "pointerup" && !held.drags) pointAt(held.at, true);
  }

  return (
    <section
      className="aiming"
      aria-label={say("aiming")}
      data-armed={armed}
      data-team={sight.colour}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <div ref={mark} className="aiming-mark">
        <Crosshair aria-hidden />
      </div>
      <p className="key-hints">
        <KeyHint keys={["←", "↑", "↓", "→"]} text={say("lean")} />
        <KeyHint keys={["W", "A", "S", "D"]} text={say("aim")} />
        <KeyHint keys={[say("space_bar")]} text={say("fire")} />
      </p>
    </section>
  );
}
