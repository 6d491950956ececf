// What a view of the table is given, whether it is flat, 3D or AR.
import type { CardArt } from "../cards/art";
import type { Words } from "../texts/words";
import type { TableEvent, View } from "../world/view";

/** In CSS pixels from the top left of the surface, which fills the board. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface SurfaceProps {
  /**
   * The moment to show. It is already paced: a deal comes packet by packet, and a card that this seat
   * plays is in the middle before the host has answered. `view.seat` is the seat whose hand is open.
   */
  view: View;
  /** What brought the table to this view; a new array for each moment. */
  events: TableEvent[];
  /** The seat from which the table is seen. */
  viewpoint: number;
  /** Whether each seat's text should face that seat, as on a screen that lies on the table. */
  facing: boolean;
  /** The parts of the surface that no bar covers. Without a hand, `hand` has no height. */
  areas: { table: Area; hand: Area };
  words: Words;
  art: CardArt;
  /** The pieces that may be played now. */
  playable: ReadonlySet<number>;
  /** Plays a piece or, if it may not be played, tells the player why. */
  play(piece: number): void;
}
