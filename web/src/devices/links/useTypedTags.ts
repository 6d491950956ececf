// Passes on the tags that a keyboard-style reader has typed into this page.
import { useEffect } from "react";
import { typedTags } from "../../device/companion";
import { createStore, useStore } from "../../device/store";
import { useTable } from "../../table/context";
import { toast } from "../../ui/toasts";
import { allows } from "../roster";
import { say } from "../texts";
import { useRepeated, useSenders } from "../useSenders";
import { bindingsOf } from "./tags";

/** The host forgets a browser with no seat after five seconds. */
const STILL_HERE_MS = 2_000;

/** While a tag is being bound, this takes it, and it makes no move. */
export const tagCatcher = createStore<((tag: string) => void) | undefined>(undefined);

const hasReader = createStore(false);

export function useTypedTags(): void {
  const { view, held } = useTable();
  const { anyone, atSeat, tell } = useSenders();
  const tags = useStore(typedTags);
  const asked = held.find((seat) => seat.view.actions.length > 0) ?? held[0];
  const sender = atSeat(asked?.seat) ?? anyone;
  useRepeated(useStore(hasReader) && !asked ? sender : undefined, {}, STILL_HERE_MS);

  function pass(tag: string) {
    if (!sender) return toast(say("tags.watching"));
    if (!allows(view, "reader")) return toast(say("study.forbids"));
    if (!bindingsOf(view).some((binding) => binding.tag === tag)) toast(say("tags.unbound", { tag }));
    void tell(sender, { tag });
  }

  useEffect(() => {
    if (tags.length === 0 || tags !== typedTags.get()) return;
    typedTags.set([]);
    hasReader.set(true);
    for (const tag of tags) (tagCatcher.get() ?? pass)(tag);
  });
}
