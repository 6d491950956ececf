// The second half of a double tap must not land on whatever the first half brought under the finger.
import { useLayoutEffect, useRef } from "react";
import "./steady.css";

const DOUBLE_TAP_MS = 450;

/** Props for an element that takes no taps on its choices when `question` changes just after one. */
export function useSteadyHands(question: string) {
  const ref = useRef<HTMLElement>(null);
  const lastTap = useRef({ time: Number.NEGATIVE_INFINITY, question });

  useLayoutEffect(() => {
    const element = ref.current;
    const leftMs = lastTap.current.time + DOUBLE_TAP_MS - performance.now();
    if (!element || leftMs <= 0 || question === lastTap.current.question) return undefined;
    const settle = () => element.removeAttribute("data-steadying");
    element.setAttribute("data-steadying", "");
    const timer = setTimeout(settle, leftMs);
    return () => {
      clearTimeout(timer);
      settle();
    };
  }, [question]);

  function onPointerUpCapture() {
    lastTap.current = { time: performance.now(), question };
  }
  return { ref, onPointerUpCapture };
}
