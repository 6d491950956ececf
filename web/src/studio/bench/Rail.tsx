import { ArrowLeft, Download, Redo2, Save, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "../../device/store";
import { Button, IconButton } from "../../ui/controls";
import { pack } from "../draft/archive";
import type { Folder } from "../draft/folder";
import type { Keeping } from "../draft/useKeeping";
import { identityOf, idFor } from "../rules/declarations";
import { say } from "../texts";
import { useBench } from "./context";
import { Saving } from "./Saving";

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

function download(folder: Folder): void {
  const id = idFor(identityOf(folder.files).id, []);
  const href = URL.createObjectURL(new Blob([pack(folder, id).slice()], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: `${id}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

interface RailProps {
  keeping: Keeping;
  onLeave(): void;
  children: ReactNode;
}

/** The wooden rail along the top: the game's name, the editors, and what is done to the draft as a whole. */
export function Rail({ keeping, onLeave, children }: RailProps) {
  const { history, folder } = useBench();
  const { past, future } = useStore(history.store);
  const [saving, setSaving] = useState(false);
  const { name } = identityOf(folder.files);
  const standing = keeping.saved ? "draft.saved" : keeping.failed ? "draft.unkept" : "draft.kept";

  useEffect(() => {
    document.title = `${name} · Feltwork`;
    return () => {
      document.title = "Feltwork";
    };
  }, [name]);

  useEffect(() => {
    function press(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.code !== "KeyS") return;
      event.preventDefault();
      if (document.querySelector("dialog[open]")) return;
      // A name that is being typed takes effect when its field is left.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      setSaving(true);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  function leave() {
    if (standing !== "draft.unkept" || confirm(say("draft.leave_unkept"))) onLeave();
  }

  return (
    <header className="rail">
      <IconButton icon={ArrowLeft} label={say("bench.leave")} onClick={leave} />
      <div className="rail-title">
        <h1 className="clipped">{name}</h1>
        <p className="clipped" data-standing={standing} role="status">
          {say(standing)}
        </p>
      </div>
      {children}
      <div className="rail-tools">
        <IconButton
          icon={Undo2}
          label={say("bench.undo")}
          disabled={past.length === 0}
          onClick={history.undo}
        />
        <IconButton
          icon={Redo2}
          label={say("bench.redo")}
          disabled={future.length === 0}
          onClick={history.redo}
        />
        <IconButton icon={Download} label={say("bench.export")} onClick={() => download(folder)} />
        <Button look="primary" icon={Save} onClick={() => setSaving(true)}>
          <span>{say("save.do")}</span>
        </Button>
      </div>
      {saving && <Saving keeping={keeping} onClose={() => setSaving(false)} />}
    </header>
  );
}
