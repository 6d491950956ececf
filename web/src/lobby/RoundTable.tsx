import { Plus } from "lucide-react";
import type { CSSProperties } from "react";
import { Avatar } from "../table/Avatar";
import { useTable } from "../table/context";
import { TableQr } from "../table/Invitation";
import { hasRealCards, type Seat, seatsOf } from "../world/people";
import "./lobby.css";

interface RoundTableProps {
  picked?: number;
  /** What a tap on a seat does, if anything. */
  tapFor?(seat: Seat): (() => void) | undefined;
}

function Chair({ seat, count, picked, tapFor }: RoundTableProps & { seat: Seat; count: number }) {
  const { view, words, held } = useTable();
  const { say } = words.client;
  const turn = (2 * Math.PI * seat.seat) / count;
  // A chair between two sides is pushed out a little, to keep its name off the QR code.
  const [x, y] = [Math.sin(turn), Math.cos(turn)];
  const outwards = (x ** 4 + y ** 4) ** -0.25;
  const place = { "--x": (x * outwards).toFixed(3), "--y": (y * outwards).toFixed(3) } as CSSProperties;
  const name = seat.occupant ? words.seat(seat.seat) : (seat.expected ?? say("seat.free"));
  const tap = tapFor?.(seat);

  let note = seat.expected && !seat.occupant ? "seat.expected" : "";
  if (seat.occupant === "person" && !seat.present) note = "seat.away";
  if (seat.guest) note = "seat.guest";
  if (held.some((own) => own.seat === seat.seat)) note = held.length > 1 ? "seat.here" : "seat.you";
  if (seat.remote && hasRealCards(view)) note = "seat.remote";

  return (
    <button
      type="button"
      className="chair"
      style={place}
      data-team={seat.colour}
      disabled={!tap}
      aria-pressed={picked === seat.seat}
      onClick={tap}
    >
      <span className="unseen">{say("seat.number", { number: seat.seat + 1 })}: </span>
      {seat.occupant ? (
        <Avatar seat={seat} name={name} />
      ) : (
        <span className="avatar vacant">
          <Plus aria-hidden />
        </span>
      )}
      <span className="chair-name">
        <span className="clipped">{name}</span> <small className="clipped">{say(note)}</small>
      </span>
    </button>
  );
}

/** The seats round a table, with its QR code in the middle. */
export function RoundTable(props: RoundTableProps) {
  const { view, words, open } = useTable();
  const seats = seatsOf(view);
  return (
    <div className="round-table">
      <button
        type="button"
        className="round-table-card paper"
        title={words.client.say("invite.title")}
        onClick={() => open("invite")}
      >
        <TableQr />
      </button>
      {seats.map((seat) => (
        <Chair key={seat.seat} seat={seat} count={seats.length} {...props} />
      ))}
    </div>
  );
}
