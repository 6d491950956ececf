// What a view of the table is given, whether it is flat, 3D or AR.
import type { GameArt } from "../pictures/gameArt";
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
  art: GameArt;
  /** The pieces, squares, zones and players that a tap would move or choose. */
  playable: ReadonlySet<number>;
  /** A piece that has been tapped, and waits to be given a square. */
  picked?: number;
  /** A piece whose numbers and sight are on show. Null while there is none, and left out where none can be. */
  inspected?: number | null;
  /** Answers a tap on one of them or, on anything else, tells the player why not. */
  play(id: number): void;
}
