// Panels that bring more people, devices and paper to the table.
import { keysFor } from "../device/keys";
import { ask } from "../host/http";
import { addressForDevice } from "../host/tickets";
import { SeatForm } from "../lobby/SeatForm";
import { useTable } from "../table/context";
import { HowToJoin, TableQr } from "../table/Invitation";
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

export function MoveDevice() {
  const { code, words, held, voice } = useTable();
  const { say } = words.client;
  // From a shared device only the seat in hand leaves; otherwise everything goes, the ownership too.
  const leaving = held.length > 1 ? held.find(({ feed }) => feed === voice) : undefined;

  const { value, error } = useLoaded(code, async () => {
    const address = await addressForDevice(code, leaving ? { seats: [leaving.token] } : keysFor(code));
    const svg = await (await ask("/api/qr.svg", { body: { text: address } })).text();
    return { address, picture: `data:image/svg+xml,${encodeURIComponent(svg)}` };
  });

  if (!value) return error ? <p>{describeFailure(words.client, error)}</p> : <div className="qr" />;
  return (
    <>
      {leaving && <h3 className="centred">{words.seat(leaving.seat)}</h3>}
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
