import type { SurfaceProps } from "../play/surface";

export interface SceneViewProps extends SurfaceProps {
  mode: "3d" | "ar";
  /** Goes back to the flat view, as when there is no WebGL or no camera. */
  leave(): void;
}

/** The table in 3D or AR. It fills the window, under the bars and choices. */
export default function SceneView({ words, areas, leave }: SceneViewProps) {
  const { x: left, y: top, width, height } = areas.table;
  return (
    <div style={{ position: "absolute", left, top, width, height, display: "grid", placeItems: "center" }}>
      <button type="button" className="button" onClick={leave}>
        {words.client.say("view.flat")}
      </button>
    </div>
  );
}
