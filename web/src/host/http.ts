// The host's HTTP calls.
import type { Action, Patch, SentView } from "../world/view";

export interface GameOption {
  name: string;
  default: number;
  choices: number[];
}

export interface Game {
  id: string;
  name: string;
  seats: { min: number; max: number };
  teams: number;
  options: GameOption[];
  /** It is played in real time, so its bots have no levels and it has no hints. */
  arena?: boolean;
  /** Its arena is a page. People can join at any time, so it needs no lobby. */
  page?: boolean;
}

export type Level = "random" | "beginner" | "easy" | "medium" | "strong";

export interface HouseRules {
  options: Record<string, number>;
  pace: "instant" | "quick" | "normal" | "slow";
  timer: number;
  level: Level;
  hints: boolean;
}

export interface TableSetup extends HouseRules {
  game: string;
  seats?: number;
  names?: string[];
  teams?: string[];
}

export interface HostInfo {
  url: string;
  secure_url: string;
  key_needed: boolean;
}

export interface History extends SentView {
  steps: Patch[];
}

export interface Command {
  command: string;
  [field: string]: unknown;
}

export type TableRequest = { type: "action"; action: Action } | ({ type: "command" } & Command);

export interface RefusalBody {
  status: number;
  error: string;
  message?: string;
  /** A key in the game's texts. */
  reason?: string;
}

/** The host understood and said no. Any other failure means that it could not be reached. */
export class Refusal extends Error {
  constructor(readonly body: RefusalBody) {
    super(body.message ?? body.error);
  }
}

export const isVoidToken = (error: unknown) => error instanceof Refusal && error.body.error === "bad_token";

interface Call {
  token?: string;
  /** Sent as JSON, unless it is a `Blob`. */
  body?: unknown;
  signal?: AbortSignal;
}

export async function ask(path: string, { token, body, signal }: Call = {}): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && !isFile && { "Content-Type": "application/json" }),
    },
    body: isFile ? body : JSON.stringify(body),
    signal,
  });
  if (response.ok) return response;
  throw new Refusal({ ...(await response.json()), status: response.status });
}

export async function askJson<Answer>(path: string, call?: Call): Promise<Answer> {
  return (await ask(path, call)).json();
}

export const tablePath = (code: string, rest: string) => `/api/tables/${code}/${rest}`;

export const fetchGames = () => askJson<Game[]>("/api/games");

export const fetchHost = () => askJson<HostInfo>("/api/host");

export const fetchHistory = (code: string, token?: string) =>
  askJson<History>(tablePath(code, "history"), { token });

export const createTable = (setup: TableSetup, hostKey?: string) =>
  askJson<{ code: string; token: string }>("/api/tables", { body: setup, token: hostKey });

export const takeSeat = (code: string, name: string, seat?: number) =>
  askJson<{ seat: number; token: string }>(tablePath(code, "seats"), { body: { name, seat } });

export const startTable = (code: string, token?: string) =>
  ask(tablePath(code, "start"), { body: {}, token });
