import { useEffect, useMemo, useRef, useState } from "react";
import { useStore } from "../../device/store";
import type { Folder } from "./folder";
import { type History, sameFolder } from "./History";
import { type Draft, keepDraft, keptDraft } from "./shelf";

const CHANNEL = "feltwork.studio";

export interface Keeping {
  savedAs?: string;
  /** Whether the host has the folder as it now is. */
  saved: boolean;
  /** Whether the browser refused to keep the latest change. */
  failed: boolean;
  markSaved(id: string, folder: Folder): void;
}

/** Keeps each change in the browser, and keeps other tabs on the same draft in step so that none writes over it. */
export function useKeeping(draft: Draft, history: History): Keeping {
  const { folder } = useStore(history.store);
  const [onHost, setOnHost] = useState({ id: draft.savedAs, folder: draft.saved ? draft.folder : undefined });
  const [failed, setFailed] = useState(false);
  const saved = useMemo(() => Boolean(onHost.folder && sameFolder(onHost.folder, folder)), [onHost, folder]);
  const channel = useRef<BroadcastChannel>();
  const heard = useRef<Folder>();
  const unkept = useRef<Draft>();

  useEffect(() => {
    const tabs = new BroadcastChannel(CHANNEL);
    channel.current = tabs;
    tabs.onmessage = async ({ data }) => {
      const theirs = data === draft.key && (await keptDraft(draft.key));
      if (!theirs) return;
      history.change(() => theirs.folder, CHANNEL);
      heard.current = history.folder;
      if (theirs.saved) setOnHost({ id: theirs.savedAs, folder: theirs.folder });
    };
    const warn = (event: BeforeUnloadEvent) => unkept.current && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => {
      channel.current = undefined;
      tabs.close();
      removeEventListener("beforeunload", warn);
    };
  }, [draft.key, history]);

  useEffect(() => {
    if (heard.current === folder && !saved) return;
    const echo = heard.current === folder;
    heard.current = undefined;
    const latest = { key: draft.key, folder, time: Date.now(), savedAs: onHost.id, saved };
    unkept.current = latest;
    keepDraft(latest).then(
      () => {
        if (unkept.current === latest) unkept.current = undefined;
        setFailed(false);
        if (!echo) channel.current?.postMessage(draft.key);
      },
      () => setFailed(true),
    );
  }, [draft.key, folder, onHost.id, saved]);

  return { savedAs: onHost.id, saved, failed, markSaved: (id, sent) => setOnHost({ id, folder: sent }) };
}
