import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useSettings } from "../../device/settings";
import { Button, IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { useLoaded } from "../../ui/useLoaded";
import { type Draft, discardDraft, keptDraft, keptDrafts } from "../draft/shelf";
import { identityOf } from "../rules/declarations";
import { say } from "../texts";

const nameOf = ({ folder }: Draft) => identityOf(folder.files).name || say("start.new_name");

/** The drafts that this browser keeps. One is lost only by being discarded here. */
export function Drafts({ onOpen }: { onOpen(draft: Draft): void }) {
  const { language } = useSettings();
  const [discarded, setDiscarded] = useState("");
  const [doomed, setDoomed] = useState<Draft>();
  const drafts = useLoaded(discarded, keptDrafts).value ?? [];
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

  async function discard({ key }: Draft) {
    await discardDraft(key);
    setDiscarded(key);
    setDoomed(undefined);
  }

  // Another tab may have changed it since the list was read.
  const resume = async (draft: Draft) => onOpen((await keptDraft(draft.key)) ?? draft);

  if (drafts.length === 0) return null;
  return (
    <section>
      <h2>{say("start.drafts")}</h2>
      <ul className="start-list paper">
        {drafts.map((draft, index) => (
          <li key={draft.key} className="start-row" aria-label={nameOf(draft)}>
            <div className="grow">
              <h3>{nameOf(draft)}</h3>
              <p className="soft">
                {when.format(draft.time)} · {say(draft.saved ? "draft.saved" : "draft.kept")}
              </p>
            </div>
            <IconButton icon={Trash2} label={say("draft.discard")} onClick={() => setDoomed(draft)} />
            <Button look={index === 0 ? "primary" : "plain"} onClick={() => resume(draft)}>
              {say("start.continue")}
            </Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog
          title={say("draft.discard_title", { name: nameOf(doomed) })}
          onClose={() => setDoomed(undefined)}
        >
          <Form submit={() => discard(doomed)}>
            <p>{say(doomed.saved ? "draft.discard_saved" : "draft.discard_unsaved")}</p>
            <Button type="submit" icon={Trash2}>
              {say("draft.discard")}
            </Button>
            <Button look="primary" onClick={() => setDoomed(undefined)}>
              {say("draft.keep")}
            </Button>
          </Form>
        </Dialog>
      )}
    </section>
  );
}
