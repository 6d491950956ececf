import { captionOf } from "../play/captions";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { useOffer } from "./offers";

/** How a scan ends. A misdeal is always on offer, and looks like the way on only when a card is left over. */
export function ScanButtons({ overfull = false }: { overfull?: boolean }) {
  const { words } = useTable();
  const offer = useOffer();
  const ends = offer?.buttons.filter(({ verb }) => !(overfull && verb === "done"));
  return ends?.map((action) => (
    <Button
      key={action.verb}
      look={overfull || action.verb === "done" ? "primary" : "quiet"}
      onClick={() => offer?.choose(action)}
    >
      {captionOf(words, action)}
    </Button>
  ));
}
