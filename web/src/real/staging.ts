// Lays the table out true to scale, so that what is drawn at a real card's place lies under that card.
import { placeOtherHand } from "../flat/hands";
import type { Ground } from "../flat/middle";
import { eyeOf, type Plate } from "../flat/seating";
import { clamp, LAYERS, place, type Sprite, type Staging } from "../flat/sprites";
import { hasTricks } from "../play/Story";
import { hasRealCards, seatsOf } from "../world/people";
import { eyesOf, thingsOf } from "../world/surface";
import type { View } from "../world/view";
import {
  boardsOf,
  feltOf,
  isHand,
  lastTrickOf,
  type Piece,
  type Spot,
  spotOf,
  withCardsIn,
  within,
  type Zone,
  zonesOf,
} from "../world/zones";

export interface TrueStage {
  /** Pixels for each millimetre. */
  scale: number;
  /** The same, for the cards of a trick. */
  cardScale: number;
  zoom: number;
  /** The width that a name may take at the side of an upright table. */
  sideRoom: number;
  plates: Plate[];
  /** They lie round a circle, and not along the edges. */
  slanted: boolean;
  sprites: Sprite[];
  /** Where each board and square is, by its id. */
  grounds: Map<number, Ground>;
  /** From the table's millimetres to the screen's pixels. */
  onScreen(spot: Spot): Spot;
  /** The same for a real thing. */
  under(thing: Spot): Spot;
}

interface TrueStaging extends Staging {
  /** Light falls on the real cards, so they get no drawn copies. */
  projected: boolean;
}

/** On a phone, names and cards are larger than to scale. */
const LEAST = { zoom: 0.95, cardScale: 0.8 };
const ZOOM_PER_SCALE = 1.15;
/** In pixels at a zoom of 1. */
const SIDE_ROOM = 92;
const PLATE_MARGIN = 26;
/** Names that lie at a slant stand only this far out, so that their corners stay on the table. */
const SLANTED_SHARE = 0.88;
/** A card that is played on screen lies this far towards its player, clear of the real ones. */
const ASIDE_SHARE = 0.5;

/**
 * Real cards lie until someone gathers them, so a trick that has been taken stays in the middle until the next
 * lead. A card that a camera has seen go does not.
 */
function withTrickLeftLying(view: View): View {
  const middle = zonesOf(view).find(({ arrange }) => arrange === "thrown");
  if (!middle || middle.pieces.length > 0) return view;
  const seats = seatsOf(view);
  const seen = thingsOf(view).map(({ card }) => card);
  const lying = lastTrickOf(view).filter(
    ({ face, by = 0 }) => eyesOf(view).length === 0 || !seats[by]?.real || seen.includes(face),
  );
  return withCardsIn(
    view,
    middle.id,
    lying.map(({ id }) => id),
    {},
  );
}

export function trueStageOf(staging: TrueStaging): TrueStage {
  const { view, facing, largePrint, projected } = staging;
  const { width, height } = staging.areas.table;
  const felt = feltOf(view);
  const scale = Math.min(width / felt.width, height / felt.height);
  const zoom = Math.max(ZOOM_PER_SCALE * scale, LEAST.zoom) * (largePrint ? 1.15 : 1);
  const sideRoom = SIDE_ROOM * zoom;
  const middle = { ...eyeOf(staging), x: width / 2, y: height / 2 };
  const scaled = (across: number, down: number) => (spot: Spot) =>
    within(middle, { x: spot.x * across, y: spot.y * down, angle: spot.angle });
  const onScreen = scaled(scale, scale);
  // A TUIO surface is the whole screen, whatever its shape.
  const onTuio = eyesOf(view).some(({ source }) => source === "tuio");
  const under = onTuio ? scaled(innerWidth / felt.width, innerHeight / felt.height) : onScreen;

  const seats = seatsOf(view);
  const slanted = facing && seats.some(({ player }) => spotOf(player).angle % 90 !== 0);
  const setIn = slanted ? scaled(scale * SLANTED_SHARE, scale * SLANTED_SHARE) : onScreen;
  const places = seats.map((seat) => ({ seat, ...setIn(spotOf(seat.player)), narrow: false, low: false }));
  const upright = (plate: Plate): Plate => ({
    ...plate,
    x: clamp(plate.x, sideRoom / 2, width - sideRoom / 2),
    y: clamp(plate.y, PLATE_MARGIN * zoom, height - PLATE_MARGIN * zoom),
    angle: 0,
    narrow: Math.abs(plate.x - middle.x) > Math.abs(plate.y - middle.y),
  });

  const things = thingsOf(view);
  const cardScale = Math.max(scale, LEAST.cardScale);
  const makesRoom = projected || (eyesOf(view).length > 0 && cardScale === scale);
  const isReal = (seat?: number) => seat === undefined || seats[seat]?.real;

  function thrownSpot({ face, by = 0 }: Piece): Spot | undefined {
    const thing = things.find(({ card }) => card !== undefined && card === face);
    if (isReal(by)) return thing && under(thing);
    const { x, y, angle } = spotOf(seats[by]?.player);
    return makesRoom
      ? onScreen({ x: x * ASIDE_SHARE, y: y * ASIDE_SHARE, angle: facing ? angle : -middle.angle })
      : undefined;
  }

  function spritesOf(zone: Zone): Sprite[] {
    const plate = places[zone.seat ?? -1];
    // A board may reach nearly to the names, and a hand would lie over its squares.
    if (isHand(zone) && !hasRealCards(view)) return [];
    if (isHand(zone) && plate) {
      // Without tricks, nothing else tells how many cards a real hand has left.
      const isDrawn = ({ shown }: Piece) => !projected && (shown || !hasTricks(view));
      const pieces = isReal(zone.seat) ? zone.pieces.filter(isDrawn) : zone.pieces;
      return placeOtherHand({ ...zone, pieces }, plate, zoom, { ...staging, facing: true });
    }
    // Nothing says which of a board game's things are real, so all are drawn.
    const isLeftOut = hasRealCards(view) && (projected || zone.name === "stock");
    if (zone.arrange !== "thrown")
      return isLeftOut ? [] : place(zone, { ...onScreen(zone), scale, layer: LAYERS.pile });
    return place(zone, { ...onScreen(zone), scale: cardScale, layer: LAYERS.thrown })
      .filter(({ piece }) => !(projected && isReal(piece.by)))
      .map((sprite) => ({ ...sprite, ...thrownSpot(sprite.piece) }));
  }

  const prints = [...boardsOf(view), ...zonesOf(view)];
  const grounds = new Map(prints.map((print) => [print.id, { ...print, ...onScreen(print), scale }]));
  const plates = facing ? places : places.map(upright);
  return {
    scale,
    cardScale,
    zoom,
    sideRoom,
    plates,
    slanted,
    sprites: zonesOf(withTrickLeftLying(view)).flatMap(spritesOf),
    grounds,
    onScreen,
    under,
  };
}
