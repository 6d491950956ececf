import type { ReactNode } from "react";
import { ask } from "../host/http";
import { useTexts } from "../texts/loading";
import { describeFailure } from "../ui/toasts";
import { useLoaded } from "../ui/useLoaded";

interface TicketProps {
  /** A new ticket is issued when this changes. */
  edition: string;
  label: string;
  /** Gives the address. */
  issue(): Promise<string>;
  /** What goes between the QR code and the same address as a link. */
  children: ReactNode;
}

/** A QR code that hands some keys to whoever scans it. */
export function Ticket({ edition, label, issue, children }: TicketProps) {
  const texts = useTexts();
  const { value, error } = useLoaded(edition, async () => {
    const address = await issue();
    const svg = await (await ask("/api/qr.svg", { body: { text: address } })).text();
    return { address, picture: `data:image/svg+xml,${encodeURIComponent(svg)}` };
  });

  if (!value) return error ? <p>{describeFailure(texts, error)}</p> : <div className="qr" />;
  return (
    <>
      <img className="qr" src={value.picture} alt={label} />
      {children}
      <input
        className="input"
        readOnly
        aria-label={texts.say("move.link")}
        value={value.address}
        onFocus={({ target }) => target.select()}
      />
    </>
  );
}
