// A table over long polling, for browsers and proxies that refuse the socket.
import type { SentView } from "../world/view";
import type { OpenChannel } from "./channel";
import { askJson, Refusal, tablePath } from "./http";

/** The host answers a poll within 25 s even when nothing has happened. */
const POLL_WITHIN_MS = 35_000;
const ANSWER_WITHIN_MS = 8_000;

export const openPolling: OpenChannel = ({ code, token }, listener) => {
  const aborter = new AbortController();
  const { signal } = aborter;
  const close = () => aborter.abort();

  function fail(error?: unknown, id?: string) {
    if (signal.aborted) return;
    if (error instanceof Refusal) {
      listener.message({ ...error.body, type: "refused", id });
    } else {
      close();
      listener.lost();
    }
  }

  function call<Answer>(path: string, withinMs: number, body?: object): Promise<Answer> {
    const patience = setTimeout(fail, withinMs);
    return askJson<Answer>(tablePath(code, path), { token, signal, body }).finally(() =>
      clearTimeout(patience),
    );
  }

  async function poll() {
    let query = "";
    while (!signal.aborted) {
      const view = await call<SentView>(`view${query}`, query ? POLL_WITHIN_MS : ANSWER_WITHIN_MS);
      listener.message({ ...view, type: "view" });
      query = `?after=${view.version}&live_version=${view.live_version ?? 0}`;
    }
  }

  poll().catch(fail);
  return {
    send(id, { type, ...fields }) {
      call<{ version: number }>(`${type}s`, ANSWER_WITHIN_MS, { ...fields, id }).then(
        ({ version }) => listener.message({ type: "done", id, version }),
        (error) => fail(error, id),
      );
    },
    // A poll that was held while the device slept cannot be told from a live one, so start afresh.
    probe: fail,
    close,
  };
};
