import { Undo2 } from "lucide-react";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";

/** In the order that the host takes them, as seen from the first seat, with their places in the sketch. */
export const CORNERS = [
  { name: "far_left", x: 22, y: 12 },
  { name: "far_right", x: 78, y: 12 },
  { name: "near_right", x: 78, y: 68 },
  { name: "near_left", x: 22, y: 68 },
] as const;

interface CornersProps {
  /** How many have been tapped. */
  count: number;
  undo(): void;
  cancel(): void;
}

/** Asks for the next corner of the table, with a sketch of where that is. */
export function Corners({ count, undo, cancel }: CornersProps) {
  const { words } = useTable();
  const next = CORNERS[count] ?? CORNERS[0];
  return (
    <>
      <div className="row corner-request">
        <svg viewBox="10 0 80 96" aria-hidden>
          <rect x="22" y="12" width="56" height="56" rx="3" />
          {CORNERS.map(({ name, x, y }, index) => (
            <circle key={name} cx={x} cy={y} r={index === count ? 9 : 4} data-reached={index <= count} />
          ))}
          <path d="M38 95a12 10 0 0 1 24 0zM50 72a6 6 0 1 0 .01 0" />
        </svg>
        <div className="grow" role="status">
          <h2>{say(`corners.${next.name}`)}</h2>
          <p>{say("corners.from", { seat: words.seat(0) })}</p>
        </div>
      </div>
      <p className="soft corner-keys-help">{say("corners.keys")}</p>
      <div className="station-buttons">
        <Button icon={Undo2} disabled={count === 0} onClick={undo}>
          {words.client.say("back")}
        </Button>
        <Button onClick={cancel}>{words.client.say("cancel")}</Button>
      </div>
    </>
  );
}
