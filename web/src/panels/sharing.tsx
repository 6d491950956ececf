// Panels that bring more people, devices and paper to the table.
import { useState } from "react";
import { dropToken, type Keys, keysFor } from "../device/keys";
import { ask } from "../host/http";
import { addressForDevice } from "../host/tickets";
import { SeatForm } from "../lobby/SeatForm";
import type { HeldSeat } from "../session/useSession";
import { useTable } from "../table/context";
import { HowToJoin, TableQr } from "../table/Invitation";
import { Button } from "../ui/controls";
import { describeFailure } from "../ui/toasts";
import { useLoaded } from "../ui/useLoaded";

const PAPERS = { a4: "A4", letter: "Letter", a3: "A3" };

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

/** A QR code that hands these keys to whoever scans it. */
function Ticket({ keys }: { keys: Keys }) {
  const { code, words } = useTable();
  const { say } = words.client;

  const { value, error } = useLoaded(code, async () => {
    const address = await addressForDevice(code, keys);
    const svg = await (await ask("/api/qr.svg", { body: { text: address } })).text();
    return { address, picture: `data:image/svg+xml,${encodeURIComponent(svg)}` };
  });

  if (!value) return error ? <p>{describeFailure(words.client, error)}</p> : <div className="qr" />;
  return (
    <>
      <img className="qr" src={value.picture} alt={say("move.qr")} />
      <p>{say("move.how")}</p>
      <input
        className="input"
        readOnly
        aria-label={say("move.link")}
        value={value.address}
        onFocus={({ target }) => target.select()}
      />
    </>
  );
}

/** From a shared device one seat leaves at a time; otherwise everything goes, the ownership too. */
export function MoveDevice() {
  const { code, words, held, open } = useTable();
  const [leaving, setLeaving] = useState<HeldSeat>();
  if (held.length < 2) return <Ticket keys={keysFor(code)} />;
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
      <Ticket keys={{ seats: [leaving.token] }} />
      <Button onClick={() => forget(leaving.token)}>{words.client.say("move.forget")}</Button>
    </>
  );
}

export function Mat() {
  const { say } = useTable().words.client;
  return (
    <>
      <img className="mat-preview" src="/api/mat.svg" alt="" />
      <p>{say("mat.help")}</p>
      <div className="row">
        {Object.entries(PAPERS).map(([paper, name]) => (
          <a
            key={paper}
            className="button grow"
            href={`/api/mat.pdf?paper=${paper}`}
            target="_blank"
            rel="noreferrer"
          >
            {name}
          </a>
        ))}
      </div>
    </>
  );
}
