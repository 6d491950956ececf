// The camera's picture of the table, on the one screen that the owner has chosen for it.
import { useEffect, useRef, useState } from "react";
import { dropToken, useKeys } from "../device/keys";
import { usePageHidden } from "../device/waking";
import { ask, isVoidToken, tablePath } from "../host/http";
import { useTable } from "../table/context";

const BETWEEN_MS = { flowing: 80, waiting: 500 };
const ANSWER_WITHIN_MS = 4_000;
/** A picture that nothing has followed for this long is no longer the table. */
const STALE_MS = 3_000;

/** Gives the latest picture's address. The camera sends pictures only while this asks for them. */
export function useTablePicture(wanted: boolean, came?: (jpeg: Blob) => void): string | undefined {
  const { code } = useTable();
  const token = useKeys(code).picture;
  const asking = !usePageHidden() && wanted;
  const [address, setAddress] = useState<string>();
  const listener = useRef(came);
  listener.current = came;

  useEffect(() => {
    if (!token || !asking) return undefined;
    let stopped = false;
    let cameAt = -Infinity;

    async function follow(token: string) {
      while (!stopped) {
        const jpeg = await ask(tablePath(code, "picture"), {
          token,
          signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
        })
          .then((answer) => answer.blob())
          .catch((error) => void (isVoidToken(error) && dropToken(code, token)));
        if (stopped) return;
        if (jpeg?.size) {
          cameAt = performance.now();
          setAddress(URL.createObjectURL(jpeg));
          listener.current?.(jpeg);
        }
        const stale = performance.now() - cameAt > STALE_MS;
        if (stale) setAddress(undefined);
        await new Promise((rested) => setTimeout(rested, stale ? BETWEEN_MS.waiting : BETWEEN_MS.flowing));
      }
    }

    void follow(token);
    return () => {
      stopped = true;
      setAddress(undefined);
    };
  }, [code, token, asking]);

  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  return address;
}
