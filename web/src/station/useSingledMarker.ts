// Which marker is being taught: the one that is held up to the camera, or tapped in its picture.
import { useState } from "react";
import { useChange } from "../ui/useChange";
import type { Point } from "./Reporter";

/** How much larger than any other a marker must look: among those of one size the choice would flicker. */
const STANDS_OUT = 1.25;

function outlineOf([id, x0 = 0, y0 = 0, , , x2 = 0, y2 = 0]: number[]) {
  return { id, x: (x0 + x2) / 2, y: (y0 + y2) / 2, size: Math.hypot(x2 - x0, y2 - y0) };
}

/** `markers` are those of a `Detection`. The choice stays when its marker is put down. */
export function useSingledMarker(markers: number[][] = []) {
  const [marker, setMarker] = useState<number>();
  const outlines = markers.map(outlineOf).sort((a, b) => b.size - a.size);
  const [largest] = outlines;
  // A printed card has its marker twice.
  const rival = outlines.find(({ id }) => id !== largest?.id)?.size ?? 0;
  const heldUp = largest && largest.size > STANDS_OUT * rival ? largest.id : undefined;
  useChange(heldUp, (id) => id !== undefined && setMarker(id));

  function singleAt([x, y]: Point) {
    const distance = (outline: { x: number; y: number }) => Math.hypot(outline.x - x, outline.y - y);
    setMarker([...outlines].sort((a, b) => distance(a) - distance(b))[0]?.id ?? marker);
  }

  return { marker, singleAt };
}
