// What the screen lays on the real table: lights for the turn and under the cards, and markers for a camera.
// Under them all may lie the camera's picture.
import type { CSSProperties } from "react";
import { CARD } from "../layout/arrange";
import { hasRealCards, promptOf, seatsOf } from "../world/people";
import { isPictureShown, thingsOf, wantedTargets } from "../world/surface";
import type { View } from "../world/view";
import { feltOf, type Spot, spotOf, zonesOf } from "../world/zones";
import type { TrueStage } from "./staging";
import { say } from "./texts";
import { useTablePicture } from "./useTablePicture";

interface LightProps {
  view: View;
  stage: TrueStage;
}

const MIDDLE = { x: 0, y: 0, angle: 0 };
const TURN_LIGHT_MM = { width: 460, height: 230 };
/** Room for one card, within the middle that a camera watches. */
const SHOWING_PLACE_MM = { width: 100, height: 120 };
/** In cells: a marker's black square, and the white margin round it. */
const TARGET = { side: 8, margin: 2 };

export function lying(
  { x, y, angle }: Spot,
  size: { width: number; height: number },
  scale: number,
): CSSProperties {
  return { left: x, top: y, width: size.width * scale, height: size.height * scale, rotate: `${-angle}deg` };
}

/** A projector is given none: its light would fall on the cards that it shows. */
export function TablePicture({
  view,
  stage: { scale, onScreen },
  projected,
}: LightProps & { projected: boolean }) {
  const address = useTablePicture(!projected);
  if (!address || !isPictureShown(view)) return null;
  const style = lying(onScreen(MIDDLE), feltOf(view), scale);
  return <img className="table-picture" src={address} alt={say("station.picture")} style={style} />;
}

/** A light in front of the one player who is asked, and a ring where the cards go, both in that team's colour. */
export function TurnLight({ view, stage: { scale, cardScale, onScreen } }: LightProps) {
  const [asked, another] = promptOf(view)?.seats ?? [];
  const seats = seatsOf(view);
  const turn = another === undefined ? seats[asked ?? -1] : undefined;
  const rings = zonesOf(view).filter(({ arrange }) => arrange === "thrown");
  return (
    <>
      {seats.map((seat) => (
        <div
          key={seat.seat}
          className="turn-light"
          data-team={seat.colour}
          data-lit={seat === turn}
          style={lying(onScreen(spotOf(seat.player)), TURN_LIGHT_MM, scale)}
        />
      ))}
      {rings.map((zone) => (
        <div
          key={zone.id}
          className="playing-zone"
          data-team={turn?.colour}
          style={lying(onScreen(zone), zone, scale)}
        />
      ))}
      {rings.length === 0 && hasRealCards(view) && (
        <div
          className="playing-zone"
          data-team={turn?.colour}
          style={lying({ ...onScreen(MIDDLE), angle: 0 }, SHOWING_PLACE_MM, cardScale)}
        >
          {say("showing_place")}
        </div>
      )}
    </>
  );
}

/** Pale while a card is only seen, and in its team's colour once it has been played. */
export function Glows({ view, stage: { cardScale, under } }: LightProps) {
  const seats = seatsOf(view);
  const cards = zonesOf(view).flatMap(({ pieces }) => pieces);
  const playerOf = (card?: string) => seats[cards.find(({ face }) => face && face === card)?.by ?? -1];
  return thingsOf(view).map((thing) => (
    <div
      key={thing.id}
      className="glow"
      data-card={thing.card}
      data-team={playerOf(thing.card)?.colour}
      style={lying(under(thing), CARD, cardScale)}
    />
  ));
}

export function Targets({ view, stage: { scale, onScreen } }: LightProps) {
  const { side, margin } = TARGET;
  const whole = side + 2 * margin;
  return wantedTargets(view).map(({ id, size, cells, ...spot }) => {
    const black = [...cells].map((cell, at) =>
      cell === "0" ? `M${at % side} ${Math.floor(at / side)}h1v1h-1z` : "",
    );
    return (
      <svg
        key={id}
        className="camera-target"
        viewBox={`${-margin} ${-margin} ${whole} ${whole}`}
        style={lying(onScreen(spot), { width: size, height: size }, (scale * whole) / side)}
        aria-hidden
      >
        <path d={black.join("")} />
      </svg>
    );
  });
}
