import { Glasses, Video, Map as WholeTable, X } from "lucide-react";
import { lazy, Suspense, useContext, useLayoutEffect, useMemo, useState } from "react";
import type { Vector3 } from "three";
import { scansDrawing } from "../device/camera";
import { useStore } from "../device/store";
import { LeanControl } from "../leaning/LeanControl";
import type { BoardProps } from "../play/Board";
import { Story } from "../play/Story";
import { useAreas } from "../play/useAreas";
import { useSteadyHands } from "../play/useSteadyHands";
import { TableContext } from "../table/context";
import { IconButton } from "../ui/controls";
import { promptOf, seatsOf } from "../world/people";
import type { View } from "../world/view";
import { useSway } from "./aiming/useSway";
import { StationPicture } from "./cameras/StationPicture";
import { isSight, isVehicle, type Layout, layoutOf, vehicleOf } from "./layout";
import { Playing } from "./Playing";
import { Standings } from "./Standings";
import { Tags } from "./Tags";
import { TimeLeft } from "./TimeLeft";
import { say } from "./texts";
import { useArenaScene } from "./useArenaScene";
import { useChoice } from "./useChoice";
import "./arena.css";

const PhoneCamera = lazy(() => import("./cameras/PhoneCamera"));

const isHandheld = () => navigator.maxTouchPoints > 0;

/** A player's own vehicle or, for those who watch, every person's. */
function guidedIn(view: View, layout: Layout) {
  const seats = seatsOf(view);
  const isFollowed = (seat = -1) =>
    view.seat === null ? seats[seat]?.occupant === "person" : seat === view.seat;
  return layout.bodies.filter((body) => isVehicle(body) && !isSight(body) && isFollowed(body.seat));
}

/** A sight is shown only while it can fire, and never to its own player, whose page has a quicker one. */
function shownIn(layout: Layout, seat: number | null): Layout {
  return {
    ...layout,
    bodies: layout.bodies.filter((body) => !isSight(body) || (body.armed && body.seat !== seat)),
  };
}

/** A game with physics, in the place of a table of cards, with the same bars and choices round it. */
export default function ArenaBoard({ view, words, mode, className = "", bar, dock, children }: BoardProps) {
  // A replay has no table, and a practice table has no link.
  const link = useContext(TableContext)?.link;
  const layout = useMemo(() => layoutOf(view), [view]);
  const shown = useMemo(() => shownIn(layout, view.seat), [layout, view.seat]);
  const { holder, scene, motion, failed } = useArenaScene(view, link);
  const { table, hand, areas } = useAreas();
  const steady = useSteadyHands(`${promptOf(view)?.serial} ${view.seat}`);
  const [tools, setTools] = useState<HTMLElement | null>(null);
  const [stereo, setStereo] = useState(false);
  const [station, setStation] = useState<Vector3>();

  const { pane } = layout;
  const own = vehicleOf(layout, view.seat);
  const vehicle = own && !isSight(own) ? own : undefined;
  useSway(scene, Boolean(motion && !own && view.status === "playing" && shown.bodies.some(isSight)));
  const underWay = vehicle && layout.locked && (!vehicle.held || layout.ends !== undefined);
  const [chasing, setChasing] = useChoice(Boolean(motion && underWay && isHandheld()));
  const scanning = useStore(scansDrawing);
  const overCamera = mode === "ar" && link !== undefined && !scanning && !pane;
  const mayChase = vehicle && !overCamera && !station;
  const chased = mayChase && chasing ? vehicle : undefined;
  const area = areas?.table;

  useLayoutEffect(() => {
    if (area)
      scene?.show({
        layout: shown,
        area,
        chased,
        stereo,
        overCamera,
        station,
        guided: guidedIn(view, shown),
      });
  }, [scene, view, shown, area, chased, stereo, overCamera, station]);

  return (
    <div className="board-frame">
      <main
        {...steady}
        className={`board arena ${className}`}
        data-mode={overCamera ? "ar" : "3d"}
        data-stereo={stereo}
      >
        {scene && area && link && !pane && (
          <Suspense>
            {overCamera && <PhoneCamera {...{ scene, stereo }} />}
            {!overCamera && !stereo && (
              <StationPicture {...{ scene, area }} felt={layout.felt} onEye={setStation} />
            )}
          </Suspense>
        )}
        <div className="arena-scene light" ref={holder} />
        {scene && <Tags {...{ scene, view, words, chased }} bodies={shown.bodies} />}
        {scene && motion && <Playing {...{ scene, layout, tools }} />}
        <div className="board-bar">{bar}</div>
        <div className="arena-hud">
          {dock && <Standings {...{ view, words }} />}
          {dock && <Story {...{ view, words }} />}
          <div className="arena-tools" ref={setTools}>
            {scene && !overCamera && !station && !stereo && (
              <LeanControl
                leaner={scene.leaner}
                pointer={!own || !isSight(own) || view.status !== "playing"}
                arrows={!vehicle}
                needed={pane !== undefined}
                invites={pane && own && view.actions.length > 0}
              />
            )}
            {mayChase && (
              <IconButton
                icon={chasing ? WholeTable : Video}
                label={say(chasing ? "camera.table" : "camera.chase")}
                onClick={() => setChasing(!chasing)}
              />
            )}
            {link && dock && !pane && isHandheld() && (
              <IconButton icon={Glasses} label={say("stereo")} onClick={() => setStereo(true)} />
            )}
          </div>
        </div>
        {layout.ends !== undefined && view.status === "playing" && (
          <TimeLeft key={layout.ends} clock={layout.clock} ends={layout.ends} {...{ motion, stereo }} />
        )}
        {dock && <div className="board-dock">{dock}</div>}
        <div className="board-hand" ref={hand} />
        <div className="board-table" ref={table}>
          {failed ? <p className="toast light">{say("no_webgl")}</p> : null}
          {children}
        </div>
        {stereo && (
          <div className="arena-tools arena-stereo">
            <IconButton icon={X} label={say("stereo.end")} onClick={() => setStereo(false)} />
          </div>
        )}
      </main>
    </div>
  );
}
