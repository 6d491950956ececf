// The cards, dice and pieces in the scene.
import { Group } from "three";
import { type GameArt, plainCard } from "../pictures/gameArt";
import type { Tokens } from "../styles/tokens";
import type { Spot } from "../world/zones";
import { CardBody } from "./CardBody";
import type { Eye } from "./eye";
import { discard } from "./furniture";
import type { Berth } from "./stances";
import type { Textures } from "./Textures";

export class Deck {
  readonly group = new Group();
  private readonly bodies = new Map<number, CardBody>();

  constructor(
    private readonly textures: Textures,
    private readonly token: Tokens,
  ) {}

  get moving(): boolean {
    return [...this.bodies.values()].some(({ moving }) => moving);
  }

  show(berths: Berth[], art: GameArt, travel?: { eye: Eye; winner?: Spot }): void {
    const nowMs = performance.now();
    const gone = new Map(this.bodies);
    for (const berth of berths) {
      const { piece } = berth;
      const front = art.front(piece);
      const back = piece.kind === "card" || !front ? plainCard(art.back(piece)) : front;
      const look = { front, back, colour: piece.kind === "card" ? "" : art.colourOf(piece.node) };
      const body = this.bodies.get(piece.id) ?? new CardBody(berth, look, this.textures, this.token);
      body.moveTo(berth, look, travel && { ...travel, nowMs });
      if (!gone.delete(piece.id)) this.group.add(body.mesh);
      this.bodies.set(piece.id, body);
    }
    for (const [id, body] of gone) {
      discard(body.mesh);
      this.bodies.delete(id);
    }
  }

  advance(eye: Eye, nowMs: number): void {
    for (const body of this.bodies.values()) body.advance(eye, nowMs);
  }
}
