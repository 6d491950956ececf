import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Choices } from "../play/Choices";
import { postedIn } from "../play/grouping";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useChange } from "../ui/useChange";
import { promptOf } from "../world/people";
import type { Action } from "../world/view";
import { useAsides } from "./offers";

/** A button for the asides, whoever's they are. `children` lie under them, and they give way while `counting` a pile. */
export function Corrections({ counting, children }: { counting: boolean; children?: ReactNode }) {
  const { view, words } = useTable();
  const asides = useAsides();
  const [opened, setOpened] = useState(false);
  const title = words.client.say("asides.title");
  // Between tricks the button stays, so that nothing moves under a finger.
  const [offered, setOffered] = useState(false);
  if (asides && !offered) setOffered(true);
  // What was begun for one deal must not be written down for the next.
  useChange(promptOf(view)?.name, () => setOpened(false));
  useChange(counting, () => setOpened(false));
  if (!offered) return null;

  function choose(action: Action) {
    asides?.choose(action);
    setOpened(false);
  }

  return (
    <>
      <Button icon={Pencil} disabled={!asides} onClick={() => setOpened(true)}>
        {title}
      </Button>
      {opened && asides && (
        <Dialog title={title} onClose={() => setOpened(false)}>
          <Choices actions={asides.buttons} initial={postedIn(view)} onChoose={choose} />
          {children}
        </Dialog>
      )}
    </>
  );
}
