import { type CSSProperties, forwardRef, type KeyboardEvent } from "react";
import { extentOf, hasCells } from "../layout/arrange";
import type { SurfaceProps } from "../play/surface";
import type { Footprint } from "../world/zones";
import { nameInPlace } from "./handling";
import type { Stage } from "./stage";
import "./targets.css";

/** Something outside the own hand that answers to a tap, with its place on a flat screen. */
export interface Target extends Footprint {
  kind: string;
  label: string;
  /** On a board or in a grid, where it must not reach over its neighbours. */
  snug: boolean;
}

type Tapping = Pick<SurfaceProps, "view" | "words" | "playable" | "picked">;

/** Pieces first, so that a square to which the picked piece may go lies over whatever stands on it. */
export function targetsOf(
  { sprites, zones, grounds }: Stage,
  { view, words, playable, picked }: Tapping,
): Target[] {
  const pieces = sprites
    .filter(({ piece: { id }, own }) => !own && (playable.has(id) || id === picked || id in view.refusals))
    .map(({ piece, zone, x, y, angle, scale }) => ({
      id: piece.id,
      x,
      y,
      angle,
      width: extentOf(piece).width * scale,
      height: extentOf(piece).height * scale,
      kind: piece.kind,
      label: nameInPlace(piece, zone, words),
      snug: hasCells(zone),
    }));
  const places = zones.flatMap(({ id, arrange, pieces: held }) => {
    const ground = grounds.get(id);
    if (!ground || !playable.has(id)) return [];
    const snug = arrange === "square";
    const label = [id, ...(snug ? held.map((piece) => piece.id) : [])]
      .map((named) => words.thing(named))
      .join(", ");
    const [width, height] = [ground.width * ground.scale, ground.height * ground.scale];
    return { ...ground, width, height, kind: snug ? "square" : "zone", label, snug };
  });
  return [...pieces, ...places];
}

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middleOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** An arrow key goes to the nearest target that way, and prefers one that is straight ahead. */
function stepFocus({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const [across = 0, down = 0] = ARROWS[key] ?? [];
  const from = middleOf(currentTarget);
  const ahead = [...(currentTarget.parentElement?.querySelectorAll("button") ?? [])].flatMap((button) => {
    const { x, y } = middleOf(button);
    const forward = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
    return forward > 1 ? { button, distance: forward + 2 * aside } : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
}

interface TableTargetsProps extends Pick<SurfaceProps, "words" | "playable" | "picked" | "play"> {
  targets: Target[];
  /** The scene puts them in their places itself. */
  pinned?: boolean;
}

/** A marked button over each piece, square and zone that can be tapped. */
export const TableTargets = forwardRef<HTMLFieldSetElement, TableTargetsProps>(function TableTargets(
  { targets, pinned, words, playable, picked, play },
  ref,
) {
  const placeOf = ({ x, y, width, height, angle }: Target): CSSProperties =>
    pinned ? {} : { left: x, top: y, width, height, rotate: `${-angle}deg` };
  return (
    <fieldset
      ref={ref}
      className="table-targets"
      aria-label={words.client.say("table.title")}
      hidden={targets.length === 0}
    >
      {targets.map((target) => (
        <button
          key={target.id}
          type="button"
          style={placeOf(target)}
          data-kind={target.kind}
          data-snug={target.snug}
          aria-label={target.label}
          aria-disabled={!playable.has(target.id) && target.id !== picked}
          aria-pressed={target.id === picked || undefined}
          onClick={() => play(target.id)}
          onKeyDown={stepFocus}
        />
      ))}
    </fieldset>
  );
});
