import { Eye } from "lucide-react";
import type { Cover as CoverState } from "../session/useSession";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";

/** Lies where the hand would be while a shared device changes hands. No hand is in the page beneath it. */
export function Cover({ next, reveal }: CoverState) {
  const { held, words } = useTable();
  const others = held.filter((seat) => seat !== next);
  return (
    <fieldset className="cover" aria-label={words.say("cover.title")}>
      {next && (
        <Button key={next.seat} look="primary" icon={Eye} onClick={() => reveal(next)}>
          {words.say("cover.reveal", { seat: next.seat })}
        </Button>
      )}
      {others.map((other) => (
        <Button
          key={other.seat}
          icon={Eye}
          aria-label={words.say("cover.reveal", { seat: other.seat })}
          onClick={() => reveal(other)}
        >
          <span className="clipped">{words.seat(other.seat)}</span>
        </Button>
      ))}
    </fieldset>
  );
}
