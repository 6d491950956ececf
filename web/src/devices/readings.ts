// Makes this browser a device: sends its readings to the host, one request after another.
import { ask, askJson, type Command, Refusal, tablePath } from "../host/http";
import type { Value } from "../world/tree";
import type { Action } from "../world/view";
import { type Example, keepExample } from "./wand/examples";

export interface Sender {
  code: string;
  game: string;
  token?: string;
}

export interface Readings {
  hz?: number;
  samples?: number[][];
  stroke?: number[][];
  tag?: string;
  marker?: number;
  aim?: Action | null;
  practice?: boolean;
  learn?: string;
  device?: Value;
  port?: string;
  value?: number;
  speaker?: { id: string; rank: number };
  carry_on?: boolean;
}

interface Answer {
  device?: Value;
  example?: Example;
}

const ANSWER_WITHIN_MS = 4_000;
const TOO_FAST = 429;
const BACK_OFF_MS = 500;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The latest request of each token. */
const latest = new Map<string | undefined, Promise<unknown>>();

export function report(sender: Sender, body: Readings): Promise<Answer> {
  const { code, token } = sender;
  async function post() {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const answer = await askJson<Answer>(tablePath(code, "readings"), { token, body, signal });
    if (answer.example && body.device === undefined) keepExample(sender, answer.example);
    return answer;
  }
  const answer = (latest.get(token) ?? Promise.resolve()).then(post, post);
  latest.set(token, answer);
  return answer;
}

/** For what is said again soon anyway. */
export const mention = (sender: Sender, body: Readings) => report(sender, body).catch(() => undefined);

/** For one of many commands in a row: it waits whenever the host finds them too fast. */
export async function insist(sender: Sender, command: Command): Promise<void> {
  try {
    await ask(tablePath(sender.code, "commands"), { token: sender.token, body: command });
  } catch (error) {
    if (!(error instanceof Refusal) || error.body.status !== TOO_FAST) throw error;
    await pause(BACK_OFF_MS);
    await insist(sender, command);
  }
}
