import { Eye, Languages } from "lucide-react";
import { useTable } from "../table/context";
import { CardPage } from "../ui/CardPage";
import { Button } from "../ui/controls";
import { seatsOf } from "../world/people";
import { SeatForm } from "./SeatForm";

/** The door: a name is all that it takes. */
export function Join({ onWatch }: { onWatch(): void }) {
  const { code, view, words, open } = useTable();
  const { say } = words.client;
  const people = seatsOf(view).filter((seat) => seat.occupant === "person" && !seat.open);
  const names = words.client.list(people.map(({ seat }) => words.seat(seat)));

  return (
    <CardPage>
      <header className="centred">
        <p className="soft">{say("join.table", { code })}</p>
        <h1>{words.game.say("name")}</h1>
        <p className="soft company">
          {people.length > 0 ? say("join.company", { names }) : say("join.first")}
        </p>
      </header>
      <SeatForm />
      <div className="row door-extras">
        <Button look="quiet" icon={Eye} onClick={onWatch}>
          {say("join.watch")}
        </Button>
        <Button look="quiet" icon={Languages} onClick={() => open("settings")}>
          {say("settings.title")}
        </Button>
      </div>
    </CardPage>
  );
}
