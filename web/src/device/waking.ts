// Keeping the screen on during play, and noticing when it comes back on.
import { useEffect, useSyncExternalStore } from "react";

/** Calls back whenever the page is seen again or finds its network. Returns a function that stops it. */
export function onWake(callback: () => void): () => void {
  const whenVisible = () => document.hidden || callback();
  document.addEventListener("visibilitychange", whenVisible);
  addEventListener("online", whenVisible);
  return () => {
    document.removeEventListener("visibilitychange", whenVisible);
    removeEventListener("online", whenVisible);
  };
}

function watchVisibility(changed: () => void): () => void {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}

export function usePageHidden(): boolean {
  return useSyncExternalStore(watchVisibility, () => document.hidden);
}

/** Browsers offer the lock only over HTTPS, drop it when the page is hidden, and may refuse on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void lock?.then((sentinel) => sentinel?.release());
    const request = () => {
      release();
      lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    request();
    const stop = onWake(request);
    return () => {
      stop();
      release();
    };
  }, []);
}
