import { useState } from "react";
import { Choices } from "../play/Choices";
import { useTable } from "../table/context";
import { Dialog } from "../ui/Dialog";
import type { Action } from "../world/view";
import type { Offer } from "./offers";

/** Plays a real card by its face. One that can be played in more than one way is asked about, in `dialog`. */
export function useFaceChoice(offer?: Offer) {
  const { words } = useTable();
  const [picked, setPicked] = useState<string>();
  const faces = offer?.faces ?? [];
  const waysOf = (face?: string) => faces.filter(({ card }) => card === face);

  function choose(action: Action) {
    setPicked(undefined);
    offer?.choose(action);
  }

  function pick(face: string) {
    const [only, another] = waysOf(face);
    if (only && !another) choose(only);
    else setPicked(face);
  }

  const dialog = waysOf(picked).length > 1 && (
    <Dialog title={words.say("hand.how")} onClose={() => setPicked(undefined)}>
      <Choices actions={waysOf(picked)} onChoose={choose} />
    </Dialog>
  );
  return { offered: faces.map(({ card }) => String(card)), pick, dialog };
}
