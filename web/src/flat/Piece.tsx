import { useLayoutEffect, useRef } from "react";
import { prefersStillness } from "../device/settings";
import { routeOf } from "../layout/arrange";
import type { GameArt } from "../pictures/gameArt";
import { PictureView } from "../pictures/PictureView";
import type { Spot } from "../world/zones";
import type { Tone } from "./handling";
import type { Sprite } from "./sprites";

interface PieceProps {
  sprite: Sprite;
  art: GameArt;
  tone?: Tone;
  focused: boolean;
  /** What a screen reader says, for a card that lies in the open. */
  label?: string;
  /** Where the player who has just taken a trick sits. */
  winner?: Spot;
}

interface Journey {
  at(progress: number): Sprite;
  animation?: Animation;
}

/** The element is drawn at this many pixels for each millimetre, and scaled from there. */
const DRAWN_SCALE = 2;
/** How high above the felt the eye is, in millimetres: a card in flight looks larger. */
const EYE_HEIGHT = 420;
const KEYFRAMES = 20;
const IN_FLIGHT_LAYER = 600;

function transformOf({ x, y, angle, height, scale }: Sprite): string {
  const size = (scale / DRAWN_SCALE) * (1 + height / EYE_HEIGHT);
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${(-angle).toFixed(1)}deg) scale(${size.toFixed(3)})`;
}

function setOff(element: HTMLElement, from: Sprite, to: Sprite, winner?: Spot): Journey {
  const [path, duration] = routeOf(from, to, winner);
  const at = (progress: number) => ({
    ...to,
    ...path(progress),
    scale: to.scale + (from.scale - to.scale) * (1 - progress) ** 2,
  });
  const zIndex = from.zone.id === to.zone.id ? to.layer : IN_FLIGHT_LAYER + to.layer;
  // The layer is a separate animation so that the browser can run the transform off the main thread.
  element.animate({ zIndex: [zIndex, zIndex] }, duration);
  const transform = Array.from({ length: KEYFRAMES + 1 }, (_, index) => transformOf(at(index / KEYFRAMES)));
  return { at, animation: element.animate({ transform }, duration) };
}

/** One card, die or piece. Wherever it is told to be, it travels there from wherever it has got to. */
export function Piece({ sprite, art, tone, focused, label, winner }: PieceProps) {
  const element = useRef<HTMLDivElement>(null);
  const journey = useRef<Journey & { goal: string }>();
  const { piece, zone } = sprite;
  const transform = transformOf(sprite);
  const goal = `${transform} ${piece.roll}`;

  useLayoutEffect(() => {
    const last = journey.current;
    if (!element.current || last?.goal === goal) return;
    const from = last?.at(last.animation?.effect?.getComputedTiming().progress ?? 1);
    last?.animation?.cancel();
    const still = !from || tone === "held" || prefersStillness();
    journey.current = {
      goal,
      ...(still ? { at: () => sprite } : setOff(element.current, from, sprite, winner)),
    };
  });

  const front = art.front(piece);
  return (
    <div
      ref={element}
      className="piece"
      style={{ transform, zIndex: sprite.layer + (tone === "held" ? IN_FLIGHT_LAYER : 0) }}
      data-kind={piece.kind}
      data-sides={piece.node.sides}
      data-zone={zone.name}
      data-arrange={zone.arrange}
      data-shown={piece.shown}
      data-up={sprite.faceUp}
      data-tone={tone}
      data-focused={focused}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <div className="piece-sides">
        {piece.kind === "card" && (
          <div className="piece-back" style={{ backgroundImage: `url("${art.back(piece)}")` }} />
        )}
        <div className="piece-face">{front && <PictureView picture={front} />}</div>
      </div>
    </div>
  );
}
