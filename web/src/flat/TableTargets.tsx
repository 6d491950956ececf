import { type CSSProperties, forwardRef, type KeyboardEvent } from "react";
import { useHinted } from "../advice/hinted";
import { extentOf, hasCells } from "../layout/arrange";
import { captionOf, markOf } from "../play/captions";
import type { SurfaceProps } from "../play/surface";
import type { Words } from "../texts/words";
import { countersOf, talliesOf } from "../world/figures";
import type { Action } from "../world/view";
import { boardsOf, type Footprint } from "../world/zones";
import { nameInPlace } from "./handling";
import type { Stage } from "./stage";
import "./targets.css";

/** Something outside the own hand that answers to a tap, with its place on a flat screen. */
export interface Target extends Footprint {
  kind: string;
  label: string;
  /** On a board or in a grid, where it must not reach over its neighbours. */
  snug: boolean;
  /** What a tap would do, and what else there is to know of it. */
  details: string[];
  /** A few letters that are written on it. */
  mark?: string;
  /** A tap only shows its numbers. */
  idle?: boolean;
}

type Tapping = Pick<SurfaceProps, "view" | "words" | "playable" | "picked" | "inspected">;

const captionsOf = (words: Words, actions: Action[]) => actions.map((action) => captionOf(words, action));

function pieceTargets({ sprites }: Stage, { view, words, playable, picked, inspected }: Tapping): Target[] {
  const counters = inspected === undefined ? [] : countersOf(view);
  return sprites.flatMap(({ piece, zone, own, x, y, angle, scale }) => {
    const { id, kind, node } = piece;
    const tallies = talliesOf(node, counters);
    const idle = !playable.has(id) && id !== picked && !(id in view.refusals);
    if (own || (idle && tallies.length === 0)) return [];
    const deeds = view.actions.filter((action) => action.piece === id && action.square === undefined);
    const numbers = tallies.map(({ name, value }) => `${words.counter(name)} ${words.value(name, value)}`);
    const [width, height] = [extentOf(piece).width * scale, extentOf(piece).height * scale];
    const label = nameInPlace(piece, zone, words);
    const details = [...captionsOf(words, deeds), ...numbers];
    return { id, x, y, angle, width, height, kind, label, details, idle, snug: hasCells(zone) };
  });
}

function placeTargets({ zones, grounds }: Stage, { view, words, playable, picked }: Tapping): Target[] {
  const boards = boardsOf(view).map(({ node }) => node);
  return zones.flatMap(({ id, arrange, pieces: held }) => {
    const ground = grounds.get(id);
    if (!ground || !playable.has(id)) return [];
    const board = boards.find(({ children }) => children?.some((square) => square.id === id));
    const art = board?.children?.find((square) => square.id === id)?.art;
    const snug = arrange === "square";
    const label = [id, ...(snug ? held.map((piece) => piece.id) : [])]
      .map((named) => words.thing(named))
      .join(", ");
    const [width, height] = [ground.width * ground.scale, ground.height * ground.scale];
    const kind = !snug ? "zone" : board?.lettered ? "box" : held.length > 0 ? "taken" : "square";
    const deeds = view.actions.filter(({ square, piece = picked }) => square === id && piece === picked);
    const details = [words.game.find(`value.art.${art}`) ?? [], captionsOf(words, deeds)].flat();
    const mark = deeds.map((action) => markOf(words, action)).find(Boolean);
    return { ...ground, width, height, kind, label, details, mark, snug };
  });
}

/** Pieces first, so that a square to which the picked piece may go lies over whatever stands on it. */
export const targetsOf = (stage: Stage, tapping: Tapping) => [
  ...pieceTargets(stage, tapping),
  ...placeTargets(stage, tapping),
];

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
  const hint = useHinted();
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
          data-idle={target.idle || undefined}
          data-hinted={hint.marks(target.id) || undefined}
          data-mark={target.mark}
          title={target.details.join(", ") || undefined}
          aria-label={target.label}
          aria-disabled={!playable.has(target.id) && target.id !== picked && !target.idle}
          aria-pressed={target.id === picked || undefined}
          onClick={() => play(target.id)}
          onKeyDown={stepFocus}
        />
      ))}
    </fieldset>
  );
});
