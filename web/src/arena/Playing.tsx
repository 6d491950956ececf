import { Hammer } from "lucide-react";
import { createPortal } from "react-dom";
import { useTableToken } from "../real/useTableToken";
import { useTable } from "../table/context";
import { IconButton } from "../ui/controls";
import type { View } from "../world/view";
import type { ArenaScene } from "./ArenaScene";
import { Aiming } from "./aiming/Aiming";
import { Builder } from "./building/Builder";
import { Driving } from "./driving/Driving";
import { type Body, isSight, type Layout, vehicleOf } from "./layout";
import { say } from "./texts";
import { useChoice } from "./useChoice";

interface PlayingProps {
  scene: ArenaScene;
  layout: Layout;
  /** Where its buttons go. */
  tools: HTMLElement | null;
}

/** Whether the game seems to be about driving just now. */
function hasErrand({ asides }: View, vehicle?: Body): boolean {
  if (!vehicle || vehicle.held) return false;
  return vehicle.goal !== undefined || vehicle.cargo !== undefined || asides.length > 0;
}

/** What this device can do to the arena. Driving and building share the room under the thumb. */
export function Playing({ scene, layout, tools }: PlayingProps) {
  const { view, voice, held } = useTable();
  const { token, send } = useTableToken();
  const inPlay = view.status === "playing" && !view.world.table.paused;
  const drivers = held.flatMap(({ seat, feed }) => {
    const vehicle = vehicleOf(layout, seat);
    return vehicle && !isSight(vehicle) ? { vehicle, link: feed.link } : [];
  });
  const [first] = drivers;
  const own = vehicleOf(layout, view.seat);
  const link = held.find(({ seat }) => seat === view.seat)?.feed.link;
  const { pane } = layout;
  const mayBuild =
    inPlay && token !== undefined && !layout.locked && layout.models.some((model) => model.placeable);
  const [wanted, setWanted] = useChoice(voice !== undefined && !hasErrand(view, first?.vehicle));
  const building = mayBuild && wanted;
  const toggle = (
    <IconButton
      icon={Hammer}
      label={say("build")}
      aria-pressed={building}
      onClick={() => setWanted(!building)}
    />
  );

  return (
    <>
      {inPlay && pane && link && own && isSight(own) && <Aiming {...{ scene, pane, link }} sight={own} />}
      {building && <Builder {...{ scene, layout, send }} />}
      {inPlay && first && <Driving stowed={building} first={first} others={drivers.slice(1)} tools={tools} />}
      {mayBuild && tools && createPortal(toggle, tools)}
    </>
  );
}
