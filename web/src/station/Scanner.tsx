// Scanning the real cards of a seat that plays on screen. Whoever holds them sees no picture and no face.
import { CircleCheck, ScanLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { playSound } from "../device/sounds";
import { receivingSeat } from "../real/offers";
import { ScanButtons } from "../real/ScanButtons";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { useChange } from "../ui/useChange";
import { useSightings } from "./useSightings";
import { Breakdown } from "./Verdict";
import "./station.css";

const BUZZ_MS = 40;

function Count({ count, of }: { count: number; of: number }) {
  const places = Array.from({ length: of }, (_, index) => index + 1);
  return (
    <div className="scan-count" role="status">
      <p>{say("scan.count", { count, of })}</p>
      <ol aria-hidden>
        {places.map((place) => (
          <li key={place} data-filled={place <= count} />
        ))}
      </ol>
    </div>
  );
}

function Scanning({ token }: { token: string }) {
  const { code, words } = useTable();
  const { video, glimpse, trouble, delay, retry } = useSightings({ code, token, scanning: true });
  const scan = glimpse?.reading?.scan;

  useChange(scan?.count, (count = 0, before = count) => {
    if (count <= before) return;
    playSound("tick");
    navigator.vibrate?.(BUZZ_MS);
  });

  let advice = glimpse && !glimpse.reading ? words.client.say("offline") : say("station.starting");
  if (scan) advice = say(scan.count < scan.of ? "scan.next" : "scan.full");
  if (scan?.unsure) advice = say("scan.unsure");
  if (delay) advice = say(`reader.${delay}`);
  const overfull = scan && scan.count > scan.of;
  if (overfull) advice = say("scan.too_many");
  return (
    <>
      <video ref={video} className="scan-source" muted playsInline aria-hidden tabIndex={-1} />
      {scan && <Count {...scan} />}
      {trouble ? (
        <Breakdown {...{ trouble, retry }} />
      ) : (
        <p className="centred" aria-live="polite">
          {advice}
        </p>
      )}
      <ScanButtons overfull={overfull} />
    </>
  );
}

/** `children` are the way out, for a scanner that lies over another page. */
export function Scanner({ token, children }: { token: string; children?: ReactNode }) {
  const { view, words } = useTable();
  const seat = receivingSeat(view);
  // The camera waits for a tap, which also lets the browser play the tick.
  const [begun, setBegun] = useState(false);
  return (
    <section className="scanner card-page" aria-label={say("scan.title")}>
      <div className="paper stack">
        {seat === undefined ? (
          <div className="centred scan-rest">
            <CircleCheck aria-hidden />
            <h2>{say("scan.none")}</h2>
            <p>{say("scan.none.help")}</p>
          </div>
        ) : (
          <h2 className="centred">{say("scan.whose", { seat: words.seat(seat) })}</h2>
        )}
        {seat !== undefined && begun && <Scanning token={token} />}
        {seat !== undefined && !begun && (
          <>
            <p className="centred">{say("scan.how")}</p>
            <Button look="primary" icon={ScanLine} onClick={() => setBegun(true)}>
              {say("scan.begin")}
            </Button>
          </>
        )}
        {children}
      </div>
    </section>
  );
}
