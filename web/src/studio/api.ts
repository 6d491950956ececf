// The host's calls for the studio. The host alone reads, checks and runs a game.
import { hostKey } from "../device/keys";
import { ask, askJson, type Game, Refusal } from "../host/http";
import type { WorldNode } from "../world/tree";
import type { Action, SentView } from "../world/view";
import { type Files, type Folder, plainText } from "./draft/folder";

export interface Problem {
  file: string;
  /** From 1, as is the column, which counts characters. */
  line: number;
  column: number;
  severity: "error" | "warning";
  message: string;
  fix?: string;
}

export interface BuiltIn {
  name: string;
  group: string;
  usage: string;
  parameters: { name: string; type: string }[];
  purpose: string;
}

export interface AttributeGuide {
  name: string;
  type: "text" | "number" | "numbers" | "switch" | "code" | "edge" | "flow" | "step" | "art" | "choice";
  purpose: string;
  required?: boolean;
  choices?: string[];
  /** What it is when left out. */
  default?: string;
}

export interface ElementGuide {
  name: string;
  parents: string[];
  purpose: string;
  /** Whether it takes attributes beyond those listed. */
  open: boolean;
  attributes: AttributeGuide[];
}

export interface Reference {
  functions: BuiltIn[];
  /** Functions that the table calls, if the game declares them. */
  hooks: { name: string; purpose: string }[];
  steps: { name: string; kind: string; purpose: string }[];
  elements: ElementGuide[];
}

export interface Template {
  id: string;
  name: string;
  about: string;
}

/** What the host needs to run a game: its XML and texts, and only the names of its art and sounds. */
export interface Sources {
  files: Files;
  assets: string[];
}

export interface Verdict {
  problems: Problem[];
  /** Missing while there is an error. */
  game?: Game;
}

export interface Seating {
  seats: number;
  options: Record<string, number>;
}

/** A move without an action is left to the bot. */
export interface Move {
  seat: number;
  action?: Action;
}

export interface NodeName {
  flow: string;
  node: string;
}

export interface PracticeRequest extends Sources, Seating {
  seed: string;
  moves: Move[];
  bots: number[];
  seat: number | null;
}

export interface Position {
  moves: Move[];
  view: SentView;
  /** With every secret in it. */
  tree: WorldNode;
  /** By node and attribute, the seats that see it. */
  secrets: Record<string, Record<string, number[]>>;
  asked: number[];
  stack: NodeName[];
  trail: NodeName[];
  fault?: Problem;
}

export interface TrialFault {
  problem: Problem;
  count: number;
  seed: string;
  moves: Move[];
}

export interface Trial {
  matches: number;
  wins: number[];
  draws: number;
  moves: number;
  seconds: number;
  lengths: {
    min: number;
    median: number;
    mean: number;
    max: number;
    histogram: { from: number; to: number; count: number }[];
  };
  faults: TrialFault[];
  unreached: NodeName[];
}

/** Its sentences are also the docs', whose Markdown quotes are shown here as plain ones. */
export async function fetchReference(): Promise<Reference> {
  const text = await (await ask("/api/studio/reference")).text();
  return JSON.parse(text, (key, value) => (key === "purpose" ? value.replace(/`([^`]*)`/g, "“$1”") : value));
}

export const fetchTemplates = () => askJson<Template[]>("/api/studio/templates");

const keyed = () => ({ token: hostKey.get().trim() });

/** A maker's game takes the host's key. */
export async function fetchFolder(which: { game: string } | { template: string }) {
  const { files, media, bundled } = await askJson<Folder & { bundled: boolean }>(
    `/api/studio/open?${new URLSearchParams(which)}`,
    keyed(),
  );
  const plain = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, plainText(text)]));
  return { folder: { files: plain, media }, bundled };
}

/** Saving always takes the host's key, and on a host that requires it so does trying a game. */
const post = <Answer>(path: string, body: unknown) =>
  askJson<Answer>(`/api/studio/${path}`, { body, ...keyed() });

export const lint = (sources: Sources) => post<Verdict>("lint", sources);

export const practise = (request: PracticeRequest) => post<Position>("practice", request);

export const runTrial = (request: Sources & Seating & { level: string; matches: number; seed: string }) =>
  post<Trial>("trial", request);

export const saveFolder = (folder: Folder) => post<{ id: string; edition: string }>("save", folder);

export const wantsKey = (error: unknown) => error instanceof Refusal && error.body.error === "key_needed";
