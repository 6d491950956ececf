import { useEffect, useState } from "react";
import { DeadEnd } from "../ui/CardPage";
import { useLoaded } from "../ui/useLoaded";
import { fetchReference } from "./api";
import { Workbench } from "./bench/Workbench";
import { type Draft, keptDraft } from "./draft/shelf";
import { StartPage } from "./start/StartPage";
import { explain } from "./texts";
import "./studio.css";

/** The open draft is named in the browser's history, so that a reload returns to it and Back leaves it. */
async function draftInHistory(): Promise<Draft | null> {
  const key: unknown = history.state?.draft;
  return (typeof key === "string" && (await keptDraft(key).catch(() => null))) || null;
}

export default function StudioPage() {
  const reference = useLoaded("reference", fetchReference);
  // Undefined while the browser looks for it.
  const [draft, setDraft] = useState<Draft | null>();

  useEffect(() => {
    const follow = () => void draftInHistory().then(setDraft);
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function open(chosen: Draft | null) {
    history.pushState({ draft: chosen?.key }, "");
    setDraft(chosen);
  }

  if (!reference.value)
    return reference.error === undefined ? null : <DeadEnd reason={explain(reference.error)} />;
  if (draft === undefined) return null;
  if (draft === null) return <StartPage onOpen={open} />;
  return <Workbench key={draft.key} draft={draft} reference={reference.value} onLeave={() => open(null)} />;
}
