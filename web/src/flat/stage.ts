// Fits the table to a screen. Zones are moved apart and sized for reading; within them, `arrange` decides.
import { hasCells } from "../layout/arrange";
import { isHand, isUpright, type Zone, zonesOf } from "../world/zones";
import { placeOtherHand, placeOwnHand } from "./hands";
import { type Ground, groundsOf } from "./middle";
import { corneredOf, listingOf, type Plate, type Seating, seatingOf } from "./seating";
import { clamp, LAYERS, place, type Sprite, type Staging } from "./sprites";

export interface Stage {
  zones: Zone[];
  sprites: Sprite[];
  plates: Plate[];
  /** Where each board, square and zone is, by its id. */
  grounds: Map<number, Ground>;
  /** How much larger than on a phone the plates are. */
  zoom: number;
  /** The width that a narrow plate may take. */
  sideRoom: number;
}

const PHONE = { width: 390, height: 400 };
/** The players leave the sides if the middle would be smaller than this scale, and it gains this much. */
const CRAMPED = { scale: 0.45, boardScale: 0.8, gain: 1.15 };

export function stageOf(staging: Staging): Stage {
  const { view, facing, areas, largePrint } = staging;
  const { table } = areas;
  const roominess = Math.min(table.width / PHONE.width, table.height / PHONE.height);
  const zoom = clamp(roominess ** 0.8, 0.9, 2.4) * (largePrint ? 1.15 : 1);
  const zones = zonesOf(view);

  const layOut = (seating: Seating) => ({ ...seating, ...groundsOf(staging, zones, seating, zoom) });
  const round = layOut(
    isUpright(view) && !facing ? listingOf(staging, zoom) : seatingOf(staging, zoom, false),
  );
  function roomier() {
    if (isUpright(view)) return facing ? layOut(corneredOf(round, staging, zoom)) : round;
    const cramped = !facing && round.scale < CRAMPED[zones.some(hasCells) ? "boardScale" : "scale"];
    return cramped ? layOut(seatingOf(staging, zoom, true)) : round;
  }
  const other = roomier();
  const { plates, grounds, sideRoom } = other.scale > CRAMPED.gain * round.scale ? other : round;

  const sprites = zones.flatMap((zone) => {
    const plate = plates.find(({ seat }) => seat.seat === zone.seat);
    if (isHand(zone) && zone.seat === view.seat) return placeOwnHand(zone, areas.hand, largePrint);
    if (isHand(zone) && plate) return placeOtherHand(zone, plate, zoom, staging);
    const ground = grounds.get(zone.id);
    const layer = zone.arrange === "thrown" ? LAYERS.thrown : LAYERS.pile;
    return ground
      ? place(zone, { x: ground.x, y: ground.y, angle: ground.angle, scale: ground.scale, layer })
      : [];
  });
  return { zones, sprites, plates, grounds, zoom, sideRoom };
}
