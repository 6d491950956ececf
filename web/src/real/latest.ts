// What taking back the latest move would undo.
import { promptOf } from "../world/people";
import type { View } from "../world/view";
import { isHand, lastTrickOf, zonesOf } from "../world/zones";

/** Whether the latest move laid a card in a trick, rather than naming trumps or ending the deal early. */
export function followsCard(view: View): boolean {
  const held = zonesOf(view).filter(({ pieces }) => pieces.length > 0);
  if (promptOf(view)?.name === "result") return !held.some(isHand);
  return held.some(({ arrange }) => arrange === "thrown") || lastTrickOf(view).length > 0;
}
