// What the owner of a table of real cards has in its lobby: people with no phone, the camera, and things to print.
// A game with pieces or an arena has the camera, and its markers or props to print.
import { Printer, UserPlus, Users } from "lucide-react";
import { useState } from "react";
import { useTable } from "../table/context";
import { Button, LONGEST_NAME } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { useComplaint } from "../ui/toasts";
import { hasRealCards, type Seat, seatsOf } from "../world/people";
import { keepsScoreOnly } from "../world/surface";
import { textOf } from "../world/tree";
import { CameraButton } from "./Cameras";
import { takesOrdinaryDeck } from "./deck";
import { PrintProps } from "./PrintProps";
import { say } from "./texts";

/** By seat. */
type Names = Record<number, string | undefined>;

/** Gives a function that seats, renames or unseats guests. An empty name leaves the seat free. */
function useGuestSeating(): (names: Names) => Promise<void> {
  const { view, owner } = useTable();
  return async (names) => {
    for (const { seat, guest, nickname } of seatsOf(view)) {
      const name = names[seat]?.trim();
      if (name === undefined || (guest && name === nickname)) continue;
      if (guest) await owner?.command({ command: "release", seat });
      if (name) await owner?.command({ command: "seat_guest", seat, name });
    }
  };
}

function Guests({ seats, close }: { seats: Seat[]; close(): void }) {
  const { words } = useTable();
  const seatGuests = useGuestSeating();
  const [names, setNames] = useState<Names>({});
  return (
    <Dialog title={say("guests.title")} onClose={close}>
      <Form submit={() => seatGuests(names).then(close)}>
        <p className="soft">{say("guests.help")}</p>
        {seats.map(({ seat, team, colour, nickname = "" }) => (
          <label key={seat} className="field" data-team={colour}>
            <span className="field-name">
              <span className="team-dot" /> {words.client.say("seat.number", { number: seat + 1 })}
              {team !== undefined && ` · ${words.team(team)}`}
            </span>
            <input
              className="input"
              value={names[seat] ?? nickname}
              maxLength={LONGEST_NAME}
              autoComplete="off"
              onChange={({ target }) => setNames({ ...names, [seat]: target.value })}
            />
          </label>
        ))}
        <Button type="submit" look="primary">
          {say("guests.seat")}
        </Button>
      </Form>
    </Dialog>
  );
}

function Printing({ close }: { close(): void }) {
  const { view, open } = useTable();
  const deck = `/api/deck.pdf?game=${textOf(view.world.table, "game")}`;
  const link = (href: string, title: string, help: string) => (
    <a className="button view-choice" href={href} target="_blank" rel="noreferrer">
      <span>
        {title} <span className="soft">{help}</span>
      </span>
    </a>
  );
  return (
    <Dialog title={say("print.title")} onClose={close}>
      {takesOrdinaryDeck(view) && <p>{say("print.optional.help")}</p>}
      {link(deck, say("print.deck"), say("print.deck.help"))}
      {link(`${deck}&stickers=1`, say("print.stickers"), say("print.stickers.help"))}
      <Button className="view-choice" onClick={() => open("mat")}>
        <span>
          {say("print.mat")} <span className="soft">{say("print.mat.help")}</span>
        </span>
      </Button>
    </Dialog>
  );
}

export default function RealTools() {
  const { view } = useTable();
  const complain = useComplaint();
  const seatGuests = useGuestSeating();
  const [opened, setOpened] = useState<"guests" | "printing">();
  const close = () => setOpened(undefined);
  const nameable = seatsOf(view).filter(({ occupant, guest }) => guest || !occupant);
  const free = nameable.filter(({ guest }) => !guest);

  function seatEveryone() {
    const names = free.map(({ seat, expected }) => [
      seat,
      expected ?? say("guests.name", { number: seat + 1 }),
    ]);
    seatGuests(Object.fromEntries(names)).catch(complain);
  }

  if (!hasRealCards(view)) {
    return (
      <>
        <CameraButton />
        <PrintProps />
      </>
    );
  }
  return (
    <>
      <Button icon={Users} disabled={free.length === 0} onClick={seatEveryone}>
        {say("guests.everyone")}
      </Button>
      <Button icon={UserPlus} disabled={nameable.length === 0} onClick={() => setOpened("guests")}>
        {say("guests.title")}
      </Button>
      {!keepsScoreOnly(view) && (
        <>
          <CameraButton />
          <Button icon={Printer} onClick={() => setOpened("printing")}>
            {say(takesOrdinaryDeck(view) ? "print.optional" : "print.title")}
          </Button>
        </>
      )}
      {opened === "guests" && <Guests seats={nameable} close={close} />}
      {opened === "printing" && <Printing close={close} />}
    </>
  );
}
