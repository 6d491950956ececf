import { Bot, WifiOff } from "lucide-react";
import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { promptOf, teamsOf } from "../world/people";
import { childrenOf } from "../world/tree";
import type { View } from "../world/view";
import type { Plate } from "./stage";

interface NameplateProps {
  plate: Plate;
  view: View;
  words: Words;
  /** The plate is all that its player can read the right way up, so it also gives the prompt and the score. */
  facing: boolean;
}

/** What a player who sits at a shared screen needs to know, under their name. */
function Briefing({ plate: { seat }, view, words }: NameplateProps) {
  const prompt = promptOf(view);
  const ownFirst = teamsOf(view).sort((a, b) => Number(b.team === seat.team) - Number(a.team === seat.team));
  const score = ownFirst.map((team) => team.score).join(" – ");
  const notices = childrenOf(view.world.game, "label").map((label) => words.node(label));
  const asked = prompt?.seats.includes(seat.seat) && seat.occupant === "person";
  return (
    <small className="clipped">
      <Signs text={[asked ? words.say(`prompt.${prompt?.name}.you`) : score, ...notices].join("  ·  ")} />
    </small>
  );
}

/** A player's name, lit on their turn, with their tokens and what they last said. */
export function Nameplate(props: NameplateProps) {
  const { plate, view, words, facing } = props;
  const { seat, x, y, angle, narrow } = plate;
  const { say } = words.client;
  const asked = promptOf(view)?.seats.includes(seat.seat) ?? false;
  // The dock tells this screen's own player, and one light is easier to find than two.
  const lit = asked && seat.seat !== view.seat;
  const automatic = seat.occupant === "bot" || seat.standIn;
  const away = !automatic && !seat.present;

  return (
    <li className="seat-spot" style={{ left: x, top: y, rotate: `${-angle}deg` }} data-narrow={narrow}>
      <div className={lit ? "nameplate light" : "nameplate"} data-team={seat.team} aria-current={asked}>
        {automatic && (
          <Bot role="img" aria-hidden={false} aria-label={say(seat.standIn ? "seat.stand_in" : "seat.bot")} />
        )}
        {away && <WifiOff role="img" aria-hidden={false} aria-label={say("seat.away")} />}
        <span className="clipped">{words.seat(seat.seat)}</span>
        {facing && <Briefing {...props} />}
      </div>
      <div className="seat-tokens">
        {childrenOf(seat.player, "token").map((token) => (
          <span key={token.id} className="token">
            {words.node(token)}
          </span>
        ))}
      </div>
      <div className="seat-speech">
        {childrenOf(seat.player, "label").map((label) => (
          <span key={`${label.id} ${words.node(label)}`} className="speech light">
            <Signs text={words.node(label)} />
          </span>
        ))}
      </div>
    </li>
  );
}
