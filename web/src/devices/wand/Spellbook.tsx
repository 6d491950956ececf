// What a wand is asked for, and how far it has got.
import { Swords } from "lucide-react";
import { type CSSProperties, useEffect, useReducer } from "react";
import { useStore } from "../../device/store";
import { captionOf } from "../../play/captions";
import { useTable } from "../../table/context";
import { measureOf } from "../../world/devices";
import type { Action } from "../../world/view";
import { say } from "../texts";
import { beginningOf, type Sign } from "./chain";
import { Glyph } from "./Glyph";
import { gestureName, gesturesIn, pathOf } from "./gestures";
import { scores } from "./useScoring";

const FULL_MARKS = 100;

const withinOf = (action: Action) => measureOf(action)?.within ?? 0;

/** Gives the signs that count towards each of these moves, and draws again when one's time runs out. */
export function useBegun(actions: Action[]): (action: Action) => Sign[] {
  const { signs } = useStore(scores);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const nowMs = performance.now();
  const begun = (action: Action) => beginningOf(gesturesIn(action), signs, nowMs - withinOf(action));
  const lapsesMs = actions.flatMap((action) => begun(action).map(({ atMs }) => atMs + withinOf(action)));
  useEffect(() => {
    if (lapsesMs.length === 0) return undefined;
    const timer = setTimeout(redraw, Math.min(...lapsesMs) - nowMs);
    return () => clearTimeout(timer);
  });
  return begun;
}

/** A spell's shapes in a row, each with its score once it has been drawn. */
export function Spell({ action, begun }: { action: Action; begun: Sign[] }) {
  const { view, words } = useTable();
  const steps = gesturesIn(action).map((gesture, at) => ({ gesture, at, score: begun[at]?.quality }));
  return (
    <ol className="spell">
      {steps.map(({ gesture, at, score }) => (
        <li key={at} data-drawn={score !== undefined}>
          <Glyph points={pathOf(view, gesture)} />
          <span className="spell-name">{gestureName(words, gesture)}</span>
          {score !== undefined && <strong>{score}</strong>}
        </li>
      ))}
    </ol>
  );
}

/** It runs down from the end of a spell's first gesture, so a gesture alone has none. */
export function TimeLimit({ actions }: { actions: Action[] }) {
  const begun = useBegun(actions);
  const chained = actions.filter((action) => gesturesIn(action).length > 1);
  const running = chained.find((action) => begun(action).length > 0);
  const limits = [...new Set((running ? [running] : chained).map(withinOf))];
  const [ms] = limits;
  if (!ms) return null;
  const [least, most] = [Math.min(...limits), Math.max(...limits)].map((limit) => Math.round(limit / 1_000));
  return (
    <p
      key={running && begun(running)[0]?.atMs}
      className="time-limit soft"
      data-running={running !== undefined}
      style={{ "--within": `${ms}ms` } as CSSProperties}
    >
      {say("spell.within", { count: least === most ? least : `${least}–${most}` })}
    </p>
  );
}

/** Each spell on offer, once, whatever its targets. */
export function Spellbook({ actions }: { actions: Action[] }) {
  const { words } = useTable();
  const begun = useBegun(actions);
  const underWay = actions.some((action) => begun(action).length > 0);
  const spellOf = (action: Action) => gesturesIn(action).join(" ");
  const spells = new Map(actions.map((action) => [spellOf(action), action]));

  function nameOf(action: Action): string {
    const alike = actions.filter((other) => spellOf(other) === spellOf(action));
    const isOpen = (name: string) =>
      action.ranges?.[name] || alike.some((other) => other[name] !== action[name]);
    if (action.card && !isOpen("card")) return words.card(String(action.card));
    return captionOf(words, action, Object.keys(action).filter(isOpen));
  }

  return (
    <section className="spellbook" aria-label={say("spell.book")}>
      <ul>
        {[...spells].map(([spell, action]) => (
          <li key={spell} data-ruled-out={underWay && begun(action).length === 0}>
            <Spell action={action} begun={begun(action)} />
            <span className="clipped">{nameOf(action)}</span>
          </li>
        ))}
      </ul>
      <TimeLimit actions={actions} />
    </section>
  );
}

export function Meter({ label, score }: { label: string; score?: number }) {
  return (
    <div className="meter">
      <span>{label}</span>
      <strong>{score}</strong>
      <meter aria-label={label} max={FULL_MARKS} value={score ?? 0} className="unseen" />
      <i style={{ "--share": (score ?? 0) / FULL_MARKS } as CSSProperties} />
    </div>
  );
}

export function ForceMeter() {
  const { force } = useStore(scores);
  return (
    <div className="swing">
      <Swords aria-hidden />
      <Meter label={say("swing.how")} score={force} />
    </div>
  );
}
