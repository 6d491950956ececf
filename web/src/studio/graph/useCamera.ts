import { useReactFlow, useStore } from "@xyflow/react";
import { useEffect, useRef } from "react";
import { prefersStillness } from "../../device/settings";
import type { CardNode } from "./NodeCard";

const MARGIN = 56;
/** Any smaller and the nodes cannot be read, so a long flow is shown in part. */
const READABLE_ZOOM = 0.8;
const GLIDE_MS = 350;

/** Frames the flow when it opens, and afterwards pans just far enough to show the selected or the lit node. */
export function useCamera(nodes: CardNode[], selected?: string): void {
  const flow = useReactFlow();
  const width = useStore((state) => state.width);
  const height = useStore((state) => state.height);
  const ready = useStore((state) => state.panZoom !== null) && width > 0;
  const lit = nodes.find(({ data }) => data.light === "now")?.id;
  const seen = useRef<{ selected?: string; lit?: string }>();

  useEffect(() => {
    if (!ready) return;
    const before = seen.current;
    seen.current = { selected, lit };
    const bounds = (some: CardNode[]) => {
      const boxes = some.map(({ data }) => data.placed);
      const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
      const right = Math.max(...boxes.map((box) => box.x + box.width));
      return { left, top, right, bottom: Math.max(...boxes.map((box) => box.y + box.height)) };
    };

    let view = flow.getViewport();
    if (!before) {
      const { left, top, right, bottom } = bounds(nodes);
      const fit = Math.min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top));
      const zoom = Math.max(READABLE_ZOOM, Math.min(1.1, fit));
      const across = (right - left) * zoom > width ? bounds(nodes.slice(0, 1)) : { left, right };
      const y = Math.max(MARGIN, (height - (bottom - top) * zoom) / 2) - top * zoom;
      view = { zoom, x: width / 2 - ((across.left + across.right) / 2) * zoom, y };
    }
    // While a node is being worked on, the practice table does not pull the graph away from it.
    const wanted = selected ? selected !== before?.selected && selected : lit !== before?.lit && lit;
    const node = nodes.find(({ id }) => id === wanted);
    if (before && !node) return;
    if (node) {
      const { left, top, right, bottom } = bounds([node]);
      const shifted = (offset: number, low: number, high: number, room: number) => {
        if (offset + low * view.zoom < 0) return MARGIN - low * view.zoom;
        return offset + high * view.zoom > room ? room - MARGIN - high * view.zoom : offset;
      };
      const [x, y] = [shifted(view.x, left, right, width), shifted(view.y, top, bottom, height)];
      if (before && x === view.x && y === view.y) return;
      view = { ...view, x, y };
    }
    void flow.setViewport(view, {
      duration: before && !prefersStillness() ? GLIDE_MS : 0,
      interpolate: "linear",
    });
  });
}
