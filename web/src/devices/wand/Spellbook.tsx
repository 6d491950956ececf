// What a wand is asked for, and how far it has got.
import type { CSSProperties } from "react";
import { useStore } from "../../device/store";
import { captionOf } from "../../play/captions";
import { useTable } from "../../table/context";
import { measureOf } from "../../world/devices";
import { textOf } from "../../world/tree";
import type { Action, View } from "../../world/view";
import { devicesAtHand } from "../roster";
import { say } from "../texts";
import { Glyph } from "./Glyph";
import { gestureName, gesturesIn, pathOf, wordsOf } from "./gestures";
import { scores } from "./useScoring";

const FULL_MARKS = 100;

function chainOf(view: View): string[] {
  const chains = devicesAtHand(view).map(({ readings }) => wordsOf(textOf(readings, "chain")));
  return chains.find((chain) => chain.length > 0) ?? [];
}

/** How many of a spell's gestures have been drawn. */
export function drawnOf(view: View, gestures: string[]): number {
  const chain = chainOf(view);
  return chain.every((gesture, at) => gesture === gestures[at]) ? chain.length : 0;
}

/** A spell's shapes in a row, each with its score once it has been drawn. */
export function Spell({ action }: { action: Action }) {
  const { view, words } = useTable();
  const { qualities } = useStore(scores);
  const gestures = gesturesIn(action);
  const drawn = drawnOf(view, gestures);
  const steps = gestures.map((gesture, at) => ({
    gesture,
    at,
    score: at < drawn ? qualities.at(at - drawn) : undefined,
  }));
  return (
    <ol className="spell">
      {steps.map(({ gesture, at, score }) => (
        <li key={at} data-drawn={at < drawn}>
          <Glyph points={pathOf(view, gesture)} />
          <span className="spell-name">{gestureName(words, gesture)}</span>
          {score !== undefined && <strong>{score}</strong>}
        </li>
      ))}
    </ol>
  );
}

/** It runs down from a spell's first gesture. One gesture alone has no limit to speak of. */
export function TimeLimit({ actions }: { actions: Action[] }) {
  const { view } = useTable();
  const chained = actions.filter((action) => gesturesIn(action).length > 1);
  const begun = chained.filter((action) => drawnOf(view, gesturesIn(action)) > 0);
  const ms = Math.max(
    0,
    ...(begun.length > 0 ? begun : chained).map((action) => measureOf(action)?.within ?? 0),
  );
  if (ms === 0) return null;
  return (
    <p
      className="time-limit soft"
      data-running={begun.length > 0}
      style={{ "--within": `${ms}ms` } as CSSProperties}
    >
      {say("spell.within", { count: Math.round(ms / 1_000) })}
    </p>
  );
}

/** Each spell on offer, once, whatever its targets. */
export function Spellbook({ actions }: { actions: Action[] }) {
  const { view, words } = useTable();
  const spells = [...new Set(actions.map((action) => gesturesIn(action).join(" ")))].map((spell) => {
    const alike = actions.filter((action) => gesturesIn(action).join(" ") === spell);
    return { spell, alike, ruledOut: chainOf(view).length > 0 && drawnOf(view, wordsOf(spell)) === 0 };
  });

  function nameOf([first, ...others]: Action[]): string {
    if (!first) return "";
    const open = Object.keys(first).filter(
      (name) => first.ranges?.[name] || others.some((other) => other[name] !== first[name]),
    );
    return first.card && !open.includes("card")
      ? words.card(String(first.card))
      : captionOf(words, first, open);
  }

  return (
    <section className="spellbook" aria-label={say("spell.book")}>
      <ul>
        {spells.map(({ spell, alike, ruledOut }) => (
          <li key={spell} data-ruled-out={ruledOut}>
            {alike[0] && <Spell action={alike[0]} />}
            <span className="clipped">{nameOf(alike)}</span>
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
  return <Meter label={say("swing.how")} score={useStore(scores).force} />;
}
