import { Bot, WifiOff } from "lucide-react";
import { useHinted } from "../advice/hinted";
import { isTold } from "../play/Story";
import type { SurfaceProps } from "../play/surface";
import { Signs } from "../texts/Signs";
import { promptOf, teamsOf } from "../world/people";
import { sidesOf } from "../world/scores";
import { lastRemarkOf } from "../world/story";
import { childrenOf, findAll } from "../world/tree";
import { boardsOf } from "../world/zones";
import type { Plate } from "./seating";
import "./nameplate.css";

/** With `facing` the plate is all that its player can read the right way up, so it also gives the prompt and the score. */
interface NameplateProps
  extends Pick<SurfaceProps, "view" | "words" | "art" | "facing" | "playable" | "play"> {
  plate: Plate;
}

/** A hand of more cards than this cannot be counted at a glance. */
const COUNTABLE = 3;

/** What a player who sits at a shared screen needs to know, under their name. */
function Briefing({ plate: { seat }, view, words }: NameplateProps) {
  const own = seat.team ?? seat.seat;
  const sides = sidesOf(view).filter(({ side }) => side === own || teamsOf(view).length > 0);
  const score = sides
    .sort((a, b) => Number(b.side === own) - Number(a.side === own))
    .map((side) => side.score);
  // A board leaves the plates short, and its notices are at the side of the screen.
  const posted = boardsOf(view).length > 0 ? [] : childrenOf(view.world.game, "label");
  const notices = posted.flatMap((label) => words.noticeFor(label, seat.player) || []);
  const asked = promptOf(view)?.seats.includes(seat.seat) && seat.occupant === "person";
  const lead = asked
    ? words.prompt()
    : score.length > 0 && words.client.say("score.own", { score: score.join(" – ") });
  return (
    <small className="briefing">
      {[lead, notices.join("  ·  ")].map(
        (text) =>
          text && (
            <span key={text} className="clipped">
              <Signs text={text} />
            </span>
          ),
      )}
    </small>
  );
}

/** The numbers that the game keeps for each player, such as coins. */
function Counters({ plate: { seat }, view, words, art }: NameplateProps) {
  const counters = findAll(view.world.game, "counter").flatMap((counter) => {
    const name = String(counter.name);
    const value = seat.player?.[name];
    if (value === undefined) return [];
    const word = words.counter(name);
    const url = art.urlOf(counter);
    return (
      <span key={counter.id} className="counter">
        {url ? <img src={url} alt={word} /> : <span className="counter-word">{word}</span>}{" "}
        <b key={String(value)}>{words.value(name, value)}</b>
      </span>
    );
  });
  return counters.length > 0 && <span className="counters">{counters}</span>;
}

function CardCount({ plate: { seat, high }, view, words }: NameplateProps) {
  const hand = findAll(view.world.game, "zone").find(
    (zone) => zone.name === "hand" && zone.seat === seat.seat,
  );
  const count = childrenOf(hand, "card").length;
  if (count <= (high ? 0 : COUNTABLE) || seat.seat === view.seat || !isTold(view)) return null;
  return (
    <span className="card-count" role="img" aria-label={words.client.say("hand.count", { count })}>
      {count}
    </span>
  );
}

/** A player's name, lit on their turn, with their tokens and what they last said. */
export function Nameplate(props: NameplateProps) {
  const { plate, view, words, facing, playable, play } = props;
  const { seat, x, y, angle, narrow, low, high } = plate;
  const { say } = words.client;
  const hint = useHinted();
  const asked = promptOf(view)?.seats.includes(seat.seat) ?? false;
  // The dock tells this screen's own player, and one light is easier to find than two.
  const lit = asked && seat.seat !== view.seat;
  const automatic = seat.occupant === "bot" || seat.standIn;
  const away = !automatic && !seat.present;
  const name = words.seat(seat.seat);
  const remark = lastRemarkOf(view, seat.seat);
  const id = seat.player?.id ?? -1;

  return (
    <li
      className="seat-spot"
      style={{ left: x, top: y, rotate: `${-angle}deg` }}
      data-narrow={narrow}
      data-low={low}
      data-high={high}
      data-out={seat.out}
    >
      <div className={lit ? "nameplate light" : "nameplate"} data-team={seat.colour} aria-current={asked}>
        {automatic && (
          <Bot role="img" aria-hidden={false} aria-label={say(seat.standIn ? "seat.stand_in" : "seat.bot")} />
        )}
        {away && <WifiOff role="img" aria-hidden={false} aria-label={say("seat.away")} />}
        <span className="nameplate-name clipped">{name}</span>
        {seat.out ? <span className="counters">{say("seat.out")}</span> : <Counters {...props} />}
        <CardCount {...props} />
        {facing && <Briefing {...props} />}
        {playable.has(id) && (
          <button
            type="button"
            className="nameplate-target"
            data-hinted={hint.marks(id) || undefined}
            aria-label={name}
            onClick={() => play(id)}
          />
        )}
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
        {remark && <span className="speech light">{words.sentence(remark)}</span>}
      </div>
    </li>
  );
}
