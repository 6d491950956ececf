// The pictures of one game's things: from its folder where it has art, and drawn here where it has none.
import type { CardArt } from "../cards/art";
import { isFrench } from "../cards/faces";
import type { Tokens } from "../styles/tokens";
import type { FileUrl } from "../table/files";
import type { Words } from "../texts/words";
import { talliesOf } from "../world/figures";
import { seatsOf } from "../world/people";
import { childrenOf, everyNode, findAll, numberOf, textOf, type WorldNode } from "../world/tree";
import type { View } from "../world/view";
import { type GameBoard, type Piece, squaresOf } from "../world/zones";
import { diePicture } from "./dice";
import { figurePicture } from "./figure";
import { formLines } from "./form";
import { CARD_PICTURE, illustratedCard, ivoryCard } from "./lettering";
import { drawing, filling, mark, type Picture, SMALL, safeColour } from "./picture";

const ON_DISC = { x: 16, y: 16, width: 68, height: 68 };
const SQUARES = { light: "#ecd9ae", dark: "#a8743f", rule: "#4a2b1866" };

export const plainCard = (url: string): Picture => ({
  ...CARD_PICTURE,
  layers: [filling(CARD_PICTURE, url)],
  lines: [],
});

export class GameArt {
  private readonly decks: WorldNode[];
  private readonly counters: WorldNode[];

  constructor(
    private readonly view: View,
    private readonly words: Words,
    private readonly french: CardArt,
    private readonly fileUrl: FileUrl,
    private readonly token: Tokens,
  ) {
    this.decks = findAll(view.world.game, "deck");
    this.counters = findAll(view.world.game, "counter");
  }

  /** The picture that a node names. */
  urlOf(node: WorldNode | undefined, attribute = "art"): string | undefined {
    const file = textOf(node, attribute);
    return file && this.fileUrl(`art/${file}`);
  }

  /** Every address that a card of this game may need, so that none is ever turned up blank. */
  get cardUrls(): string[] {
    const own = this.decks
      .flatMap(everyNode)
      .flatMap((node) => this.urlOf(node) ?? this.urlOf(node, "back") ?? []);
    return [...own, ...(this.decks.some(({ ranks }) => ranks !== undefined) ? this.french.urls : [])];
  }

  /** The faces that are the game's own. */
  get ownFaces(): string[] {
    const faces = this.decks.flatMap((deck) => childrenOf(deck, "face"));
    return [...new Set(faces.flatMap((face) => textOf(face, "name") ?? []))];
  }

  /** Changes when the deck's inks do. */
  get inks(): string {
    return this.french.url("AD");
  }

  /** None for a card whose face is not seen. */
  front({ kind, face, node }: Piece): Picture | undefined {
    if (kind === "die") return diePicture(node, this.colourOf(node), this.token("ink"));
    if (kind === "piece") return this.disc(node);
    return face === undefined ? undefined : this.face(face, this.deckOf(node));
  }

  /** The address of a card's back. */
  back({ node }: Piece): string {
    return this.urlOf(this.deckOf(node), "back") ?? this.french.url();
  }

  face(face: string, deck?: WorldNode): Picture {
    const faces = [deck, ...this.decks].flatMap((candidate) => childrenOf(candidate, "face"));
    const own = faces.find(({ name }) => String(name) === face);
    if (!own && isFrench(face)) return plainCard(this.french.url(face));
    const [url, name] = [this.urlOf(own), this.words.card(face)];
    if (url) return illustratedCard(url, name, this.token);
    return ivoryCard(name, this.words.say(`help.card.${face}`), this.token);
  }

  /** The maker's colour for a piece, or else its seat's; a die and a piece of nobody's are ivory, and a held die brass. */
  colourOf(node: WorldNode): string {
    if (node.kind === "die" && node.held) return this.token("brass");
    const seat = seatsOf(this.view)[numberOf(node, "seat") ?? -1];
    const owners = seat && node.kind === "piece" ? `team-${seat.colour}` : "ivory";
    return safeColour(textOf(node, "colour")) ?? this.token(owners);
  }

  board(board: GameBoard): Picture {
    const { node, width, height } = board;
    const url = this.urlOf(node);
    const squares = squaresOf(board).map((square) => ({
      node: square.node,
      x: square.x + (width - square.width) / 2,
      y: square.y + (height - square.height) / 2,
      width: square.width,
      height: square.height,
    }));
    const shapes = squares.map(({ node: square, x, y, width: across, height: down }) => {
      const dark = node.chequered && (Number(square.column) + Number(square.row)) % 2 === 1;
      const usual = url ? "none" : SQUARES[dark ? "dark" : "light"];
      const fill = safeColour(textOf(square, "colour")) ?? usual;
      const rule = url || node.chequered ? "" : `stroke="${SQUARES.rule}" stroke-width="${across / 40}"`;
      return `<rect x="${x}" y="${y}" width="${across}" height="${down}" fill="${fill}" ${rule}/>`;
    });
    const marks = squares.flatMap(({ node: square, ...box }) => {
      const art = this.urlOf(square);
      return art ? { ...box, url: art, whole: true } : [];
    });
    const ground = url ? [filling(board, url)] : [];
    const lines = (node.lettered ? squares : []).flatMap(({ node: square, ...box }) =>
      square.name ? formLines(square, box, this.words.thing(square.id), this.token) : [],
    );
    return { width, height, layers: [...ground, drawing(board, shapes.join("")), ...marks], lines };
  }

  private deckOf(card: WorldNode): WorldNode | undefined {
    return this.decks.find(({ name }) => name === card.name);
  }

  /** The art of each counter that the piece has. */
  private badgesOf(piece: WorldNode): string[] {
    return this.counters.flatMap((counter) => (piece[String(counter.name)] && this.urlOf(counter)) || []);
  }

  private disc(node: WorldNode): Picture {
    const url = this.urlOf(node);
    const names = this.counters.map(({ name }) => String(name));
    const { value, most } = talliesOf(node, names).find((tally) => tally.most) ?? {};
    if (typeof value === "number" && most)
      return figurePicture(
        {
          colour: this.colourOf(node),
          url,
          value,
          most,
          dimmed: Boolean(node.dimmed),
          badges: this.badgesOf(node),
        },
        this.token,
      );
    if (url && node.colour === undefined && node.seat === undefined)
      return { ...SMALL, layers: [{ ...filling(SMALL, url), whole: true }], lines: [] };
    const disc = drawing(
      SMALL,
      `<circle cx="50" cy="50" r="50" fill="${this.colourOf(node)}"/><g fill="none" stroke-width="3">` +
        '<circle cx="50" cy="50" r="48.5" stroke="#0006"/><circle cx="50" cy="51.5" r="37" stroke="#fff6"/>' +
        '<circle cx="50" cy="49.5" r="37" stroke="#0004"/></g>',
    );
    if (url) return { ...SMALL, layers: [disc, { ...ON_DISC, url, whole: true }], lines: [] };
    // An initial is needed only where the colour does not tell two pieces apart.
    const alike = findAll(this.view.world.game, "piece").some(
      (other) => other.name !== node.name && other.seat === node.seat && other.colour === node.colour,
    );
    const [initial] = alike && node.name ? this.words.thing(node.id) : "";
    return { ...SMALL, layers: [disc], lines: initial ? [mark(initial, this.token("ink"))] : [] };
  }
}
