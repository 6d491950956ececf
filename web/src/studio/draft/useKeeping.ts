import { useEffect, useMemo, useRef, useState } from "react";
import { useStore } from "../../device/store";
import { type Files, type Folder, fingerprintOf } from "./folder";
import { type History, sameFolder } from "./History";
import { type Draft, keepDraft, keptDraft, tabs } from "./shelf";

export interface Keeping {
  /** The fingerprint of the game that the draft may replace on the host. */
  basis?: number;
  /** Whether the draft is as it was opened from the host or saved there. */
  saved: boolean;
  /** Whether the browser refused to keep the latest change. */
  failed: boolean;
  markSaved(folder: Folder): void;
}

const standingOf = ({ basis, saved, folder }: Draft) => ({ basis, folder: saved ? folder : undefined });

/** Keeps each change in the browser, and keeps other tabs on the same draft in step so that none writes over it. */
export function useKeeping(draft: Draft, history: History): Keeping {
  const { folder } = useStore(history.store);
  const [onHost, setOnHost] = useState(standingOf(draft));
  const [failed, setFailed] = useState(false);
  const saved = useMemo(() => Boolean(onHost.folder && sameFolder(onHost.folder, folder)), [onHost, folder]);
  const kept = useRef<{ heard?: Folder; media?: Files; pending?: Draft }>({}).current;

  useEffect(() => {
    async function listen({ data }: MessageEvent) {
      if (data !== draft.key) return;
      kept.media = undefined;
      const theirs = await keptDraft(draft.key);
      if (!theirs) return;
      history.change(() => theirs.folder, "another tab");
      kept.heard = history.folder;
      setOnHost(standingOf(theirs));
    }
    const warn = (event: BeforeUnloadEvent) => kept.pending && event.preventDefault();
    tabs.addEventListener("message", listen);
    addEventListener("beforeunload", warn);
    return () => {
      tabs.removeEventListener("message", listen);
      removeEventListener("beforeunload", warn);
    };
  }, [draft.key, history, kept]);

  useEffect(() => {
    if (kept.heard === folder) return;
    const latest = { key: draft.key, folder, time: Date.now(), basis: onHost.basis, saved };
    Object.assign(kept, { heard: undefined, pending: latest });
    keepDraft(latest, kept.media !== folder.media).then(
      () => {
        kept.media = kept.pending === latest ? folder.media : undefined;
        if (kept.pending === latest) kept.pending = undefined;
        setFailed(false);
      },
      () => setFailed(true),
    );
  }, [draft.key, folder, onHost.basis, saved, kept]);

  function markSaved(sent: Folder) {
    kept.heard = undefined;
    setOnHost({ basis: fingerprintOf(sent), folder: sent });
  }
  return { basis: onHost.basis, saved, failed, markSaved };
}
