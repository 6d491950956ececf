import { Pencil } from "lucide-react";
import { useState } from "react";
import { Choices } from "../play/Choices";
import { postedIn } from "../play/grouping";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import type { Action } from "../world/view";
import { useAsides } from "./offers";

/** A button for the asides, whoever's they are. */
export function Corrections() {
  const { view, words } = useTable();
  const asides = useAsides();
  const [opened, setOpened] = useState(false);
  const title = words.client.say("asides.title");
  if (!asides) return null;

  function choose(action: Action) {
    asides?.choose(action);
    setOpened(false);
  }

  return (
    <>
      <Button icon={Pencil} onClick={() => setOpened(true)}>
        {title}
      </Button>
      {opened && (
        <Dialog title={title} onClose={() => setOpened(false)}>
          <Choices actions={asides.buttons} initial={postedIn(view)} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
