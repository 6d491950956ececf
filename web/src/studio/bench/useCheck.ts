import { useEffect, useMemo, useState } from "react";
import { hostKey } from "../../device/keys";
import { useStore } from "../../device/store";
import type { Game } from "../../host/http";
import { lint, type Problem, type Sources } from "../api";
import { type Files, type Folder, sourcesOf } from "../draft/folder";
import { documentOf, elementAt, offsetOf, type XmlElement } from "../xml/document";
import { useAnswer } from "./useAnswer";

const TYPING_PAUSE_MS = 250;

export interface Check {
  problems: Problem[];
  /** The text in which the problems were found. */
  files: Files;
  /** Whether that is the draft as it now stands. */
  fresh: boolean;
  /** The latest version that had no error. */
  sound?: { sources: Sources; game: Game };
  /** Why the host could not be asked. */
  failure?: unknown;
}

/** Has the host look over the draft whenever typing pauses. */
export function useCheck(folder: Folder): Check {
  const written = useMemo(() => JSON.stringify(sourcesOf(folder)), [folder]);
  const [settled, setSettled] = useState(written);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(written), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [written]);

  const { value, error } = useAnswer(useStore(hostKey) + settled, async () => {
    const sources: Sources = JSON.parse(settled);
    return { ...(await lint(sources)), sources, written: settled };
  });
  const [sound, setSound] = useState<Check["sound"]>();
  if (value?.game && value.sources !== sound?.sources) setSound({ sources: value.sources, game: value.game });

  const fresh = value?.written === written;
  return useMemo(
    () => ({
      problems: value?.problems ?? [],
      files: value?.sources.files ?? {},
      fresh,
      sound,
      failure: error,
    }),
    [value, fresh, sound, error],
  );
}

export const hasErrors = (problems: Problem[]) => problems.some(({ severity }) => severity === "error");

/** The problems within an element, or with `attribute` within just that one of its attributes. */
export function problemsIn({ problems, files }: Check, element: XmlElement, attribute?: string): Problem[] {
  const here = problems.filter(({ file }) => file === element.file);
  if (here.length === 0) return [];
  const text = files[element.file] ?? "";
  const checked = elementAt(documentOf(`checked/${element.file}`, text).roots, element.trail);
  const span = attribute ? checked?.attributes.find(({ name }) => name === attribute) : checked;
  if (!span || checked?.name !== element.name) return [];
  return here.filter((problem) => span.from <= offsetOf(text, problem) && offsetOf(text, problem) < span.to);
}
