import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { teamsOf } from "../world/people";
import { childrenOf } from "../world/tree";
import type { View } from "../world/view";
import "./status.css";

interface StatusProps {
  view: View;
  words: Words;
}

/** Each team's score, and a small card for each trick that it has taken. */
export function Scoreboard({ view, words }: StatusProps) {
  return (
    <span className="scoreboard">
      {teamsOf(view).map(({ team, score, tricks }) => (
        <span key={team} className="team-score" data-team={team}>
          <span className="team-score-name clipped">{words.team(team)}</span> <strong>{score}</strong>
          <span
            className="tricks"
            style={{ width: `${tricks * 0.5}em` }}
            role="img"
            aria-label={words.client.say("score.tricks", { count: tricks })}
          />
        </span>
      ))}
    </span>
  );
}

/** What the game posts for everyone, such as the contract. */
export function Notices({ view, words }: StatusProps) {
  return (
    <div className="notices">
      {childrenOf(view.world.game, "label").map((label) => (
        <p key={label.id} className="notice light clipped">
          <Signs text={words.node(label)} />
        </p>
      ))}
    </div>
  );
}
