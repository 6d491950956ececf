import type { Words } from "../texts/words";
import { seatsOf } from "../world/people";
import { findAll } from "../world/tree";
import type { View } from "../world/view";
import { say } from "./texts";
import "./standings.css";

/** Each player's counters, such as laps. A small screen has room only for its own player's. */
export function Standings({ view, words }: { view: View; words: Words }) {
  const seats = seatsOf(view);
  const names = findAll(view.world.game, "counter")
    .map(({ name }) => String(name))
    .filter((name) => seats.some(({ player }) => player?.[name] !== undefined));
  if (names.length === 0) return null;
  return (
    <table className="arena-standings" aria-label={say("standings")} data-seated={view.seat !== null}>
      <thead>
        <tr>
          <td />
          {names.map((name) => (
            <th key={name}>{words.counter(name)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map(({ seat, colour, player }) => (
          <tr key={seat} data-team={colour} data-own={seat === view.seat}>
            <th scope="row" className="clipped">
              <span className="team-dot" /> {words.seat(seat)}
            </th>
            {names.map((name) => (
              <td key={name}>{words.value(name, player?.[name]) || "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
