import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { sidesOf } from "../world/scores";
import { childrenOf, type WorldNode } from "../world/tree";
import type { View } from "../world/view";
import "./status.css";

interface StatusProps {
  view: View;
  words: Words;
}

/** With more sides than this, each has room only for its name over its score. */
const MOST_ABREAST = 2;

/** Each side's score, and a small card for each trick that it has taken. With no scores, the game's name. */
export function Scoreboard({ view, words }: StatusProps) {
  const sides = sidesOf(view);
  if (sides.length === 0) return <span className="game-name clipped">{words.game.say("name")}</span>;
  return (
    <span className="scoreboard" data-crowded={sides.length > MOST_ABREAST}>
      {sides.map(({ side, colour, score, tricks, counters }) => (
        <span key={side} className="team-score" data-team={colour}>
          <span className="team-score-name clipped">{words.side(side)}</span> <strong>{score}</strong>
          {counters.map(({ name, value }) => (
            <span key={name} className="team-counter clipped">
              {words.counter(name)} <b>{words.value(name, value)}</b>
            </span>
          ))}
          {tricks !== undefined && (
            <span
              className="tricks"
              style={{ width: `${tricks * 0.5}em` }}
              role="img"
              aria-label={words.client.say("score.tricks", { count: tricks })}
            />
          )}
        </span>
      ))}
    </span>
  );
}

/** A notice that says why the match was won, and so belongs with its outcome. */
export const isVerdict = ({ text }: WorldNode) => String(text).startsWith("verdict.");

/** What the game posts for everyone, such as the contract. */
export function Notices({ view, words }: StatusProps) {
  return (
    <div className="notices">
      {childrenOf(view.world.game, "label")
        .filter((label) => !isVerdict(label))
        .map((label) => (
          <p key={label.id} className="notice light clipped">
            <Signs text={words.node(label)} />
          </p>
        ))}
    </div>
  );
}
