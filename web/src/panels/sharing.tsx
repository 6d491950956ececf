// Panels that bring more people and devices to the table.
import { useState } from "react";
import { dropToken, type Keys, keysFor } from "../device/keys";
import { addressForDevice } from "../host/tickets";
import { SeatForm } from "../lobby/SeatForm";
import type { HeldSeat } from "../session/useSession";
import { useTable } from "../table/context";
import { HowToJoin, TableQr } from "../table/Invitation";
import { Button } from "../ui/controls";
import { Ticket } from "./Ticket";

export function Invite() {
  return (
    <>
      <TableQr />
      <HowToJoin />
    </>
  );
}

export function AddPlayer() {
  const { words, held, open } = useTable();
  return (
    <>
      {held.length > 0 && <p className="soft">{words.client.say("players.add_help")}</p>}
      <SeatForm onSeated={() => open()} />
    </>
  );
}

function SeatTicket({ keys }: { keys: Keys }) {
  const { code, words } = useTable();
  const { say } = words.client;
  return (
    <Ticket edition={code} label={say("move.qr")} issue={() => addressForDevice(code, keys)}>
      <p>{say("move.how")}</p>
    </Ticket>
  );
}

/** From a shared device one seat leaves at a time; otherwise everything goes, the ownership too. */
export function MoveDevice() {
  const { code, words, held, open } = useTable();
  const [leaving, setLeaving] = useState<HeldSeat>();
  if (held.length < 2) return <SeatTicket keys={{ ...keysFor(code), picture: undefined }} />;
  if (!leaving)
    return held.map((each) => (
      <Button key={each.seat} onClick={() => setLeaving(each)}>
        {words.seat(each.seat)}
      </Button>
    ));

  function forget(token: string) {
    dropToken(code, token);
    open();
  }

  return (
    <>
      <h3 className="centred">{words.seat(leaving.seat)}</h3>
      <SeatTicket keys={{ seats: [leaving.token] }} />
      <Button onClick={() => forget(leaving.token)}>{words.client.say("move.forget")}</Button>
    </>
  );
}
