import {
  type CSSProperties,
  lazy,
  Suspense,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useSettings } from "../device/settings";
import { HandTargets } from "../flat/HandTargets";
import { useHandling } from "../flat/handling";
import { Nameplate } from "../flat/Nameplate";
import { Placings } from "../flat/Placings";
import { SightsView, sightsOn } from "../flat/Sights";
import { stageOf } from "../flat/stage";
import { TableTargets, targetsOf } from "../flat/TableTargets";
import { LeanControl } from "../leaning/LeanControl";
import type { SurfaceProps } from "../play/surface";
import { toast } from "../ui/toasts";
import { pinPlates } from "./plates";
import { settingOf } from "./setting";
import { berthInHand } from "./stances";
import { TableScene } from "./TableScene";
import { pinPlacings, pinSights, pinTargets } from "./targets";
import { say } from "./texts";
import { useLookAround } from "./useLookAround";
import "./scene.css";

const CameraView = lazy(() => import("../ar/CameraView"));

/** Off the screen, until the scene has drawn the table and says where a name belongs. */
const UNPINNED = { x: -1_000, y: -1_000 };

export interface SceneViewProps extends SurfaceProps {
  mode: "3d" | "ar";
  /** Goes back to the flat view, as when there is no WebGL or no camera. */
  leave(): void;
}

/** A scene for as long as the canvas is on the page. If it cannot be drawn, `giveUp` is told why. */
function useScene(giveUp: (reason: string) => void) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const plates = useRef<HTMLUListElement>(null);
  const buttons = useRef<HTMLFieldSetElement>(null);
  const placings = useRef<HTMLDivElement>(null);
  const sights = useRef<SVGSVGElement>(null);
  const [scene, setScene] = useState<TableScene>();
  const latest = useRef(giveUp);
  latest.current = giveUp;

  useEffect(() => {
    const [element, list] = [canvas.current, plates.current];
    if (!element || !list) return undefined;
    const lost = () => latest.current(say("scene.lost"));
    try {
      const made = new TableScene(element, (eye, showing) => {
        pinPlates(list, eye, showing);
        if (placings.current) pinPlacings(placings.current, eye, showing.marks);
        if (sights.current) pinSights(sights.current, eye, showing.sights, showing.marks);
        if (buttons.current)
          pinTargets(
            buttons.current,
            eye,
            showing.targets.map((id) => showing.marks.get(id)),
          );
      });
      element.addEventListener("webglcontextlost", lost);
      setScene(made);
      return () => {
        element.removeEventListener("webglcontextlost", lost);
        made.dispose();
      };
    } catch {
      latest.current(say("scene.no_webgl"));
      return undefined;
    }
  }, []);
  return { canvas, plates, buttons, placings, sights, scene };
}

/** The table in 3D or AR. It fills the board, under the bars and choices. */
export default function SceneView({ mode, leave, ...surface }: SceneViewProps) {
  const { view, events, viewpoint, facing, areas, words, art, playable, picked, play } = surface;
  const { largePrint } = useSettings();
  const { toneOf, handled, labelOf, isSingledOut, onDrag, onFocus } = useHandling(surface);
  const { canvas, plates, buttons, placings, sights, scene } = useScene(giveUp);
  const looking = useLookAround(scene);
  const overCamera = mode === "ar";

  function giveUp(reason: string) {
    toast(reason);
    leave();
  }

  const { stage, setting } = useMemo(() => {
    const staged = stageOf({ view, viewpoint, facing, areas, largePrint });
    return {
      stage: staged,
      setting: settingOf({ view, events, viewpoint, facing, areas, words, art }, staged),
    };
  }, [view, events, viewpoint, facing, areas, words, art, largePrint]);
  const own = stage.sprites.filter((sprite) => sprite.own);
  const targets = targetsOf(stage, surface);
  const inTheOpen = stage.sprites.filter(labelOf);

  useLayoutEffect(() => {
    const hand = own.map((sprite) =>
      berthInHand(handled(sprite), isSingledOut(sprite) ? "focused" : toneOf(sprite)),
    );
    scene?.show({
      ...setting,
      hand,
      targets: targets.map(({ id }) => id),
      sights: sightsOn(surface),
      overCamera,
    });
  });

  return (
    <div
      className="scene"
      style={{ "--zoom": stage.zoom, "--side-room": `${stage.sideRoom}px` } as CSSProperties}
    >
      {overCamera && scene && (
        <Suspense>
          <CameraView scene={scene} chair={setting.chair} giveUp={giveUp} />
        </Suspense>
      )}
      <canvas ref={canvas} className="scene-table light" aria-busy {...(overCamera ? {} : looking)} />
      {!overCamera && scene && (
        <div className="scene-lean" style={{ left: areas.table.x + areas.table.width, top: areas.table.y }}>
          <LeanControl leaner={scene.leaner} pointer arrows />
        </div>
      )}
      <ul ref={plates} aria-label={words.client.say("players.title")}>
        {stage.plates.map((plate) => (
          <Nameplate key={plate.seat.seat} plate={{ ...plate, ...UNPINNED }} {...surface} />
        ))}
      </ul>
      <ul className="unseen" aria-label={say("scene.open_cards")}>
        {inTheOpen.map((sprite) => (
          <li key={sprite.piece.id}>{labelOf(sprite)}</li>
        ))}
      </ul>
      <Placings ref={placings} view={view} />
      <SightsView ref={sights} />
      <TableTargets ref={buttons} pinned {...{ targets, words, playable, picked, play }} />
      {own.length > 0 && <HandTargets hand={own} {...{ words, playable, play, onDrag, onFocus }} />}
    </div>
  );
}
