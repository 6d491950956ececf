// A tap on a piece that cannot be moved shows its numbers, if it has any.
import { useState } from "react";
import { countersOf, nodeIn, talliesOf } from "../world/figures";
import type { View } from "../world/view";

/** A look lasts while others play, but not from one `question` of the player's own to the next. */
export function useLook(view: View, question: string) {
  const [look, setLook] = useState<{ question: string; piece: number }>();
  if (look && look.question !== question) setLook(undefined);

  /** Whether there is anything to see. A second look, or one at nothing, puts the last away. */
  function lookAt(id?: number): boolean {
    const node = nodeIn(view, id);
    const counted = node !== undefined && talliesOf(node, countersOf(view)).length > 0;
    setLook(counted && look?.piece !== id ? { question, piece: node.id } : undefined);
    return counted;
  }

  return { looked: look?.piece, lookAt };
}
