import { useEffect, useRef, useState } from "react";
import { Refusal } from "../host/http";

const RETRY_MS = 2_000;

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/**
 * Loads again whenever `key` changes, keeping the old value meanwhile.
 * It keeps trying while the host is out of reach; a refusal is final.
 */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const latest = useRef({ key, load });
  latest.current = { key, load };

  useEffect(() => {
    let mounted = true;
    const wanted = () => mounted && latest.current.key === key;
    async function attempt() {
      if (!wanted()) return;
      try {
        const value = await latest.current.load();
        if (wanted()) setLoaded({ value });
      } catch (error) {
        if (wanted()) setLoaded((old) => ({ ...old, error }));
        if (!(error instanceof Refusal)) setTimeout(attempt, RETRY_MS);
      }
    }
    void attempt();
    return () => {
      mounted = false;
    };
  }, [key]);

  return loaded;
}
