import { useRef } from "react";
import { Refusal } from "../../host/http";
import { type Loaded, useLoaded } from "../../ui/useLoaded";

/**
 * The host's answer to a question that changes often, as when a slider is dragged. Only one request is
 * out at a time, those overtaken meanwhile are never sent, and one that the host is too busy for is sent again.
 */
export function useAnswer<Value>(key: string, ask: () => Promise<Value>): Loaded<Value | undefined> {
  const line = useRef({ key, free: Promise.resolve<unknown>(undefined) }).current;
  line.key = key;
  return useLoaded(key, () => {
    const answer = line.free.then(() => (line.key === key ? ask() : undefined));
    line.free = answer.catch(() => undefined);
    return answer.catch((error) => {
      // `useLoaded` takes a refusal as final, and anything else as worth another try.
      throw error instanceof Refusal && error.body.error === "too_fast" ? new Error(error.message) : error;
    });
  });
}
