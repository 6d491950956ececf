// A table over long polling, for browsers and proxies that refuse the socket.
import type { SentView } from "../world/view";
import type { OpenChannel } from "./channel";
import { askJson, Refusal, tablePath } from "./http";

/** The host answers a poll within 25 s even when nothing has happened. */
const ANSWER_WITHIN_MS = 35_000;

export const openPolling: OpenChannel = ({ code, token }, listener) => {
  const aborter = new AbortController();
  const { signal } = aborter;
  let patience: ReturnType<typeof setTimeout> | undefined;

  function close() {
    clearTimeout(patience);
    aborter.abort();
  }

  function fail(error?: unknown, id?: string) {
    if (signal.aborted) return;
    if (error instanceof Refusal) {
      listener.message({ ...error.body, type: "refused", id });
    } else {
      close();
      listener.lost();
    }
  }

  async function poll() {
    let query = "";
    while (!signal.aborted) {
      patience = setTimeout(fail, ANSWER_WITHIN_MS);
      const view = await askJson<SentView>(tablePath(code, `view${query}`), { token, signal });
      clearTimeout(patience);
      listener.message({ ...view, type: "view" });
      query = `?after=${view.version}`;
    }
  }

  poll().catch(fail);
  return {
    send(id, { type, ...fields }) {
      askJson<{ version: number }>(tablePath(code, `${type}s`), {
        token,
        signal,
        body: { ...fields, id },
      }).then(
        ({ version }) => listener.message({ type: "done", id, version }),
        (error) => fail(error, id),
      );
    },
    // A poll that was held while the device slept cannot be told from a live one, so start afresh.
    probe: fail,
    close,
  };
};
