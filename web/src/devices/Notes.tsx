// What a page is asked about devices without having looked for it: one note at a time, which stops nothing.
import type { ReactNode } from "react";
import { keptStore, useStore } from "../device/store";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { studyOf } from "../world/devices";
import { useTagOffer } from "./links/tags";
import { type Device, gadgetsOf } from "./roster";
import { Terms } from "./Terms";
import { say } from "./texts";
import { useSenders } from "./useSenders";
import "../table/rules-news.css";

const MOST_KEPT = 60;

const answered = keptStore<string[]>("deviceNotes", []);

export const putAway = (note: string) => answered.set([...answered.get(), note].slice(-MOST_KEPT));

export const trustNote = (code: string, { id, seat }: Device) => `${code} trust ${id} ${seat}`;

function Note({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="rules-news device-note">
      <section className="rules-note paper" role="alert" aria-label={title}>
        <p className="field-name">{title}</p>
        {children}
      </section>
    </div>
  );
}

function Question({ note, yes, agree }: { note: string; yes: string; agree(): void }) {
  const { words } = useTable();
  function accept() {
    putAway(note);
    agree();
  }
  return (
    <div className="row">
      <Button onClick={() => putAway(note)}>{words.client.say("cancel")}</Button>
      <Button look="primary" onClick={accept}>
        {yes}
      </Button>
    </div>
  );
}

export function Notes() {
  const { code, view, words, held, owner, panel } = useTable();
  const { atSeat, command } = useSenders();
  const tags = useTagOffer();
  const read = useStore(answered);
  if (panel || view.status === "over") return null;

  const study = studyOf(view);
  const studyNote = `${code} ${JSON.stringify(study)}`;
  if (study && held.length > 0 && !owner && !read.includes(studyNote)) {
    return (
      <Note title={say("study.is")}>
        <Terms study={study} />
        <div className="row">
          <Button look="primary" onClick={() => putAway(studyNote)}>
            {say("study.understood")}
          </Button>
        </div>
      </Note>
    );
  }

  const given = gadgetsOf(view).find(
    (device) =>
      device.standing === "admitted" &&
      !device.trusted &&
      atSeat(device.seat) &&
      !read.includes(trustNote(code, device)),
  );
  if (given) {
    const trust = () =>
      command(atSeat(given.seat), { command: "trust_device", device: given.id, trusted: true });
    return (
      <Note
        title={say("trust.offer", {
          device: words.device(given.label),
          seat: words.value("seat", given.seat),
        })}
      >
        <p className="soft">{say("trust.help")}</p>
        <Question note={trustNote(code, given)} yes={say("trust.title")} agree={trust} />
      </Note>
    );
  }

  const tagsNote = `${code} tags`;
  if (!owner || tags.count === 0 || read.includes(tagsNote)) return null;
  return (
    <Note title={say("tags.kept", { count: tags.count })}>
      <Question note={tagsNote} yes={say("tags.use")} agree={tags.bindAll} />
    </Note>
  );
}
