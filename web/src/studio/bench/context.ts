// What every part of the workbench can see and do.
import { createContext, useContext } from "react";
import type { NodeName, Problem, Reference } from "../api";
import type { Folder } from "../draft/folder";
import type { History } from "../draft/History";
import type { Practice } from "../practice/usePractice";
import type { Outline } from "../rules/outline";
import type { Check } from "./useCheck";

export type Tab = "flow" | "code" | "table" | "game" | "trial";
export type SideTab = "practice" | "tree" | "reference";

/** Where the maker is looking. */
export interface Place {
  tab: Tab;
  side: SideTab;
  /** In a narrow window only one of the two shows. */
  front: "editor" | "side";
  file: string;
  /** Where to put the cursor; a new object for each jump. */
  spot?: { line: number; column: number };
  /** The flows stepped through, the shown one last. With none, the first flow is shown. */
  flows: string[];
  nodes: string[];
  /** The key of the object that is selected on the table. */
  object?: string;
}

export interface Bench {
  history: History;
  folder: Folder;
  outline: Outline;
  reference: Reference;
  check: Check;
  practice: Practice;
  place: Place;
  go(change: Partial<Place>): void;
}

export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error("This component belongs inside a Workbench");
  return bench;
}

export function inCode({ file, line, column }: Pick<Problem, "file" | "line" | "column">): Partial<Place> {
  return { tab: "code", front: "editor", file, spot: { line, column } };
}

export function inGraph({ flow, node }: NodeName, above: string[] = []): Partial<Place> {
  return { tab: "flow", front: "editor", flows: [...above, flow], nodes: [node] };
}
