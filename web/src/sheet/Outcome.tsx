import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { isVerdict } from "../play/Scoreboard";
import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { promptOf, seatsOf } from "../world/people";
import { linesOf, sidesOf } from "../world/scores";
import { childrenOf, numberOf, seatsIn } from "../world/tree";
import type { View } from "../world/view";
import { Reckoning, Sheet } from "./Sheet";

interface OutcomeProps {
  view: View;
  words: Words;
}

function Winners({ view, words }: OutcomeProps) {
  const winners = seatsIn(numberOf(view.world.game, "winners"));
  const teams = new Set(winners.map((seat) => seatsOf(view)[seat]?.team));
  const [team] = teams;
  const names = words.client.list(winners.map((seat) => words.seat(seat)));
  const asTeam = teams.size === 1 && team !== undefined;
  const won = view.seat !== null && winners.includes(view.seat);
  const reason = childrenOf(view.world.game, "label").find(isVerdict);
  if (winners.length === 0) return <h2>{words.say("over.drawn")}</h2>;
  return (
    <header className="winners">
      <Trophy aria-hidden />
      <p className="soft">{words.say(won ? "over.you_won" : "over.winners")}</p>
      <h2>{asTeam ? words.team(team) : names}</h2>
      {asTeam && <p>{names}</p>}
      {reason && <p>{words.node(reason)}</p>}
    </header>
  );
}

/** The paper that is laid on the table when a deal has been scored, or the match is over. */
export function Outcome({ view, words, children }: OutcomeProps & { children?: ReactNode }) {
  const line = linesOf(view).at(-1);
  const over = view.status === "over";
  if (!over && !(line && promptOf(view)?.name === "result")) return null;
  const verdict = line && <Signs text={words.node(line)} />;
  return (
    <section className="outcome paper" aria-label={words.say(over ? "over.title" : "sheet.title")}>
      {over && <Winners view={view} words={words} />}
      {!line && sidesOf(view).length > 0 && <Sheet view={view} words={words} />}
      {line && (
        <div>
          {over ? <p className="field-name">{verdict}</p> : <h2>{verdict}</h2>}
          <Reckoning {...{ view, words, line }} />
        </div>
      )}
      {children}
    </section>
  );
}
