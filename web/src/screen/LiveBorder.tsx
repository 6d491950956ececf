import type { ReactNode } from "react";
import { pictureUrl, SCREEN, SCREEN_INSIDE } from "../mats/designs";
import { useTable } from "../table/context";

/** Makes the screen a mat: the border that phones track, in its own shape, with the game inside it. */
export function LiveBorder({ children }: { children: ReactNode }) {
  const { code } = useTable();
  const inset = `${100 * SCREEN_INSIDE.top}% ${100 * SCREEN_INSIDE.left}%`;
  const aspect = SCREEN.width / SCREEN.height;
  return (
    <div className="live-screen">
      <div className="live-border" style={{ aspectRatio: aspect, width: `min(100cqw, ${100 * aspect}cqh)` }}>
        <img src={pictureUrl(code, { design: "screen" })} alt="" />
        <div className="live-inside" style={{ inset }}>
          {children}
        </div>
      </div>
    </div>
  );
}
