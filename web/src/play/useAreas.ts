// The page's style sheet decides where the table and the hand go; this reports it to whatever draws them.
import { useLayoutEffect, useRef, useState } from "react";
import type { Area, SurfaceProps } from "./surface";

function areaOf(element: HTMLElement): Area {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
  return { x, y, width, height };
}

export function useAreas() {
  const table = useRef<HTMLDivElement>(null);
  const hand = useRef<HTMLDivElement>(null);
  const [areas, setAreas] = useState<SurfaceProps["areas"]>();
  useLayoutEffect(() => {
    const [tableSlot, handSlot] = [table.current, hand.current];
    if (!tableSlot || !handSlot) return undefined;
    const measure = () => setAreas({ table: areaOf(tableSlot), hand: areaOf(handSlot) });
    const observer = new ResizeObserver(measure);
    observer.observe(tableSlot);
    observer.observe(handSlot);
    measure();
    return () => observer.disconnect();
  }, []);
  return { table, hand, areas };
}

/**
 * The greatest height that the last child of an element has had at its present width.
 * The table leaves the dock that much room, so that it is neither covered nor moved at every question.
 */
export function useTallest() {
  const slot = useRef<HTMLDivElement>(null);
  const [tallest, setTallest] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const dock = slot.current?.lastElementChild;
    if (!(dock instanceof HTMLElement)) return undefined;
    const observer = new ResizeObserver(() => {
      const { offsetWidth: width, offsetHeight: height } = dock;
      setTallest((old) => (old.width === width && old.height >= height ? old : { width, height }));
    });
    observer.observe(dock);
    return () => observer.disconnect();
  }, []);
  return { slot, tallest: tallest.height };
}
