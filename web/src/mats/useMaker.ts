import { useCallback, useEffect, useRef } from "react";
import { VisionThread } from "../ar/VisionThread";
import type { Made, Order } from "./making";

/**
 * Gives orders to the worker that makes mats, one after another. An order whose signal is aborted before its
 * turn is dropped. The promise rejects with an `ArFailure` where the worker cannot run.
 */
export function useMaker(): (order: Order, signal?: AbortSignal) => Promise<Made | undefined> {
  const shop = useRef<{ thread: VisionThread<Order, Made>; queue: Promise<unknown> }>();
  useEffect(() => {
    const thread = new VisionThread<Order, Made>(new Worker(new URL("./making.worker.ts", import.meta.url)));
    shop.current = { thread, queue: thread.ready.catch(() => undefined) };
    return () => thread.stop();
  }, []);

  return useCallback(async (order, signal) => {
    if (!shop.current) return undefined;
    const { thread, queue } = shop.current;
    const made = queue.then(() => thread.ready).then(() => (signal?.aborted ? undefined : thread.ask(order)));
    shop.current.queue = made.catch(() => undefined);
    return made;
  }, []);
}
