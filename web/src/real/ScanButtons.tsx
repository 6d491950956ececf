import { captionOf } from "../play/captions";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { useOffer } from "./offers";

/** How a scan ends. A misdeal is always on offer, and must never look like the way on. */
export function ScanButtons() {
  const { words } = useTable();
  const offer = useOffer();
  return offer?.buttons.map((action) => (
    <Button
      key={action.verb}
      look={action.verb === "done" ? "primary" : "quiet"}
      onClick={() => offer.choose(action)}
    >
      {captionOf(words, action)}
    </Button>
  ));
}
