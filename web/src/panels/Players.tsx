import { UserPlus } from "lucide-react";
import { useState } from "react";
import { Avatar } from "../table/Avatar";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { type Seat, seatsOf } from "../world/people";

function stateOf({ occupant, open, standIn, guest, present }: Seat): string {
  if (open) return "seat.free";
  if (occupant === "bot") return "seat.bot";
  if (standIn) return "seat.stand_in";
  if (guest) return "seat.guest";
  return present ? "seat.present" : "seat.away";
}

function Player({ seat }: { seat: Seat }) {
  const { view, words, held, owner, voice, command } = useTable();
  const { say } = words.client;
  const [confirming, setConfirming] = useState(false);
  const own = held.find((candidate) => candidate.seat === seat.seat)?.feed;
  const authority = seat.open || view.status === "over" ? undefined : (own ?? owner);
  const name = words.seat(seat.seat);
  const team = seat.team === undefined ? [] : [words.team(seat.team)];
  const canStandIn = view.status === "playing" && seat.occupant === "person" && !seat.standIn && !seat.real;

  const standIn = (
    <Button onClick={() => command(authority ?? voice, { command: "stand_in", seat: seat.seat })}>
      {say("stand_in.begin")}
    </Button>
  );

  function release() {
    command(authority, { command: "release", seat: seat.seat });
    setConfirming(false);
  }

  return (
    <li className="player" aria-label={name}>
      <div className="row">
        <Avatar seat={seat} name={name} />
        <div className="grow">
          <p className="field-name clipped">{name}</p>
          <p className="soft clipped">{[...team, say(stateOf(seat))].join(" · ")}</p>
        </div>
      </div>
      {authority && confirming && (
        <div className="player-buttons">
          <p className="soft">{say("players.release_help")}</p>
          <Button onClick={() => setConfirming(false)}>{say("cancel")}</Button>
          <Button look="primary" onClick={release}>
            {say("players.release_confirm")}
          </Button>
        </div>
      )}
      {!authority && voice && canStandIn && !seat.present && <div className="player-buttons">{standIn}</div>}
      {authority && !confirming && (
        <div className="player-buttons">
          {canStandIn && standIn}
          {own && seat.standIn && (
            <Button onClick={() => command(own, { command: "hand_back" })}>{say("stand_in.end")}</Button>
          )}
          <Button onClick={() => setConfirming(true)}>{say("players.release")}</Button>
        </div>
      )}
    </li>
  );
}

/** Who is in each seat, and what this device may do about it. */
export function Players() {
  const { view, words, held, open } = useTable();
  const seats = seatsOf(view);
  return (
    <>
      <ul>
        {seats.map((seat) => (
          <Player key={seat.seat} seat={seat} />
        ))}
      </ul>
      {seats.some((seat) => seat.open) && (
        <Button icon={UserPlus} onClick={() => open("addPlayer")}>
          {words.client.say(held.length > 0 ? "players.add" : "join.sit")}
        </Button>
      )}
    </>
  );
}
