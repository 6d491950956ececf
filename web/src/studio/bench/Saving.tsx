import { useEffect, useState } from "react";
import { fetchGames, Refusal } from "../../host/http";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { fetchFolder, type Problem, saveFolder } from "../api";
import { type Folder, fingerprintOf } from "../draft/folder";
import { sameFolder } from "../draft/History";
import type { Keeping } from "../draft/useKeeping";
import { identityOf, idFor, renameGame } from "../rules/declarations";
import { explain, say } from "../texts";
import { useBench } from "./context";
import { FirstTable } from "./FirstTable";
import { KeyForm } from "./KeyForm";
import { ProblemList } from "./Problems";

type Stage =
  | { at: "sending" }
  | { at: "key" }
  | { at: "taken"; bundled: boolean; theirs: number; freeId: string }
  | { at: "problems"; problems: Problem[] }
  | { at: "failed"; reason: string }
  | { at: "done"; id: string };

/** `basis` is the fingerprint of the game on the host, if any, that may be written over. */
async function attempt(folder: Folder, basis?: number): Promise<Stage> {
  const { id } = identityOf(folder.files);
  try {
    const taken = (await fetchGames()).map((game) => game.id);
    if (taken.includes(id)) {
      const { bundled, folder: rival } = await fetchFolder({ game: id });
      const theirs = fingerprintOf(rival);
      const clashes = bundled || (theirs !== basis && !sameFolder(rival, folder));
      if (clashes) return { at: "taken", bundled, theirs, freeId: idFor(id, taken) };
    }
    return { at: "done", id: (await saveFolder(folder)).id };
  } catch (error) {
    const body: { error?: string; problems?: Problem[] } = error instanceof Refusal ? error.body : {};
    if (body.error === "key_needed") return { at: "key" };
    return body.problems
      ? { at: "problems", problems: body.problems }
      : { at: "failed", reason: explain(error) };
  }
}

/** Saves as soon as it opens, asks for whatever stands in the way, and then offers a table. */
export function Saving({ keeping, onClose }: { keeping: Keeping; onClose(): void }) {
  const { history } = useBench();
  const [stage, setStage] = useState<Stage>({ at: "sending" });
  const [replacing, setReplacing] = useState(keeping.basis);
  const { id, name } = identityOf(history.folder.files);

  async function save(allowed = replacing) {
    const { folder } = history;
    setReplacing(allowed);
    const reached = await attempt(folder, allowed);
    if (reached.at === "done") keeping.markSaved(folder);
    setStage(reached);
  }

  function saveApart(freeId: string) {
    history.edit((files) => renameGame(files, freeId, say("start.copy_name", { name })));
    return save();
  }

  useEffect(() => void save(), []);

  return (
    <Dialog title={say(stage.at === "done" ? "save.done" : "save.title", { name })} onClose={onClose}>
      {stage.at === "sending" && <p role="status">{say("save.sending")}</p>}
      {stage.at === "key" && <KeyForm confirm={say("save.do")} submit={() => save()} />}
      {stage.at === "taken" && (
        <>
          <p>{say(stage.bundled ? "save.bundled" : "save.taken", { id })}</p>
          <Button look="primary" onClick={() => saveApart(stage.freeId)}>
            {say("save.apart")}
          </Button>
          {!stage.bundled && <Button onClick={() => save(stage.theirs)}>{say("save.replace")}</Button>}
        </>
      )}
      {stage.at === "problems" && (
        <>
          <p>{say("save.problems")}</p>
          <ProblemList problems={stage.problems} onFollow={onClose} />
        </>
      )}
      {stage.at === "failed" && (
        <Form submit={() => save()}>
          <p role="alert">{stage.reason}</p>
          <p className="soft">{say("save.safe")}</p>
          <Button type="submit" look="primary">
            {say("save.again")}
          </Button>
        </Form>
      )}
      {stage.at === "done" && <FirstTable id={stage.id} onClose={onClose} />}
    </Dialog>
  );
}
