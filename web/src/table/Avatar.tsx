import { Bot } from "lucide-react";
import type { Seat } from "../world/people";
import "./table.css";

/** A disc in the seat's colour, with the player's initial or a bot's face. */
export function Avatar({ seat, name }: { seat: Seat; name: string }) {
  const [initial = ""] = name;
  return (
    <span className="avatar" data-team={seat.colour} aria-hidden>
      {seat.occupant === "bot" || seat.standIn ? <Bot /> : initial.toUpperCase()}
    </span>
  );
}
