// Puts a table's nodes, events and actions into words, with its players' and teams' names.
import { isFrench, SUIT_SIGNS, splitFace } from "../cards/faces";
import { optionsOf, promptOf, seatsOf, teamsOf } from "../world/people";
import { piecesOf, withFacts } from "../world/story";
import { everyNode, findAll, numberOf, referenceIn, textOf, type WorldNode } from "../world/tree";
import type { TableEvent, View } from "../world/view";
import { fill, type Parameters, type RulesSection, readable, type Texts } from "./texts";

/** A maker's own sentence has no such shape. */
const TEXT_KEY = /^[a-z]\w*(\.\w+)+$/;
const LETTERS = 26;

export class Words {
  private readonly seatNames: string[];
  private readonly teamNames: string[];
  private readonly nodes: Map<number, WorldNode>;
  private readonly faces: Set<string>;
  /** The counters that hold milliseconds. */
  private readonly timed: Set<unknown>;
  /** Those of the innermost flow. */
  private readonly variables: Parameters;

  constructor(
    /** The client's own texts. */
    readonly client: Texts,
    readonly game: Texts,
    private readonly view: View,
  ) {
    this.seatNames = seatsOf(view).map(({ seat, occupant, nickname }) => {
      const botName = occupant === "bot" ? client.find(`bot.${seat}`) : undefined;
      return botName ?? nickname ?? client.say("seat.number", { number: seat + 1 });
    });
    this.teamNames = teamsOf(view).map(({ team, nickname }) => nickname ?? this.defaultTeam(team));
    this.nodes = new Map(everyNode(view.world.game).map((node) => [node.id, node]));
    this.faces = new Set(findAll(view.world.game, "face").map(({ name }) => String(name)));
    this.timed = new Set(findAll(view.world.game, "counter").map(({ name, unit }) => unit === "ms" && name));
    this.variables = findAll(view.world.game, "frame").at(-1) ?? {};
  }

  seat(seat: number): string {
    return this.seatNames[seat] ?? "";
  }

  team(team: number): string {
    return this.teamNames[team] ?? this.defaultTeam(team);
  }

  /** Whoever has a column on the sheet: a team or, in a game without teams, a seat. */
  side(side: number): string {
    return this.teamNames.length > 0 ? this.team(side) : this.seat(side);
  }

  defaultTeam(team: number): string {
    return this.client.find(`team.${team}`) ?? this.client.say("team.number", { number: team + 1 });
  }

  counter(name: string): string {
    return this.game.find(`counter.${name}`) ?? readable(name);
  }

  /** A card's name in full, as a screen reader should say it. */
  card(face: string): string {
    const own = this.game.find(`value.card.${face}`);
    if (own !== undefined || !isFrench(face) || this.faces.has(face)) return own ?? readable(face);
    const { rank, suit } = splitFace(face);
    const { say } = this.client;
    return say("card.name", { rank: this.client.find(`rank.${rank}`) ?? rank, suit: say(`suit.${suit}`) });
  }

  /** What the node with this id is called. */
  thing(id: number): string {
    const node = this.nodes.get(id);
    if (!node) return "";
    const { say } = this.client;
    const [name, face, seat] = [textOf(node, "name"), textOf(node, "card"), numberOf(node, "seat")];
    if (node.kind === "player") return this.seat(seat ?? 0);
    if (node.kind === "team") return this.team(numberOf(node, "team") ?? 0);
    if (node.kind === "card") return face ? this.card(face) : say("card.unknown");
    if (node.kind === "square" && !name) return squareName(node);
    const own = name && (this.say(`value.name.${name}`) || readable(name));
    const thing = own ?? this.client.find(`kind.${node.kind}`) ?? readable(node.kind);
    if (node.pips !== undefined) return `${thing} ${node.pips}`;
    return seat === undefined ? thing : say("thing.of", { thing, seat: this.seat(seat) });
  }

  /** The same, with its square if that is all that tells it from another. */
  placed(id: number): string {
    const thing = this.thing(id);
    const nodes = [...this.nodes.values()];
    const square = nodes.find(
      ({ kind, children }) => kind === "square" && children?.some((held) => held.id === id),
    );
    const hasTwin = nodes.some(
      (node) => node.kind === "piece" && node.id !== id && this.thing(node.id) === thing,
    );
    return square && hasTwin ? `${thing}, ${this.thing(square.id)}` : thing;
  }

  /** What the device with this label is called. */
  device(label: unknown): string {
    if (!label || label === "browser") return this.client.say("devices.browser");
    return readable(String(label).replaceAll("-", " "));
  }

  /** How a parameter's value is written. */
  value(name: string, value: unknown): string {
    const sort = name.toLowerCase();
    const own = this.game.find(`value.${name}.${value}`) ?? this.game.find(`value.${sort}.${value}`);
    if (own !== undefined || value === undefined) return own ?? "";
    if (typeof value === "boolean") return this.client.say(value ? "yes" : "no");
    const references = String(value).split(" ").map(referenceIn);
    if (references.every((id) => id !== undefined))
      return this.client.list(references.map((id) => this.thing(id)));
    if (typeof value === "number") {
      if (sort.endsWith("_ms") || this.timed.has(name)) return this.seconds(value);
      if (name === "seat") return this.seat(value);
      if (name === "team") return this.team(value);
      if (name === "piece" || name === "square" || name === "zone") return this.thing(value);
    }
    const text = String(value);
    if (sort === "suit") return SUIT_SIGNS[text] ?? text;
    const isFace = sort === "card" || (typeof value === "string" && (this.faces.has(text) || isFrench(text)));
    return isFace ? this.card(text) : text;
  }

  /** One of the game's texts, or failing that one of the client's. */
  say(key: string, parameters: Parameters = {}): string {
    return this.filled(this.game.find(key) ?? this.client.find(key) ?? "", parameters);
  }

  /** One of the game's texts, which may also speak of the variables of the flow that is running. */
  inFlow(key: string, parameters: Parameters = {}): string | undefined {
    const text = this.game.find(key);
    return text && this.filled(text, { ...this.variables, ...parameters });
  }

  /** A text that the rules give: one of the game's keys, or the maker's own sentence. */
  sentence(text: string, parameters: Parameters = {}): string {
    const written = TEXT_KEY.test(text) ? readable(text.replace(/.*\./, "")) : text;
    return this.filled(this.game.find(text) ?? written, { ...this.variables, ...parameters });
  }

  /** The open question, as it is put to those who must answer, or as others wait for one of them. */
  prompt(waitingFor?: number): string {
    const whom = waitingFor === undefined ? "you" : "other";
    const parameters = { seat: waitingFor ?? this.view.seat ?? undefined };
    const own = this.inFlow(`prompt.${promptOf(this.view)?.name}.${whom}`, parameters);
    return own ?? this.say(`turn.${whom}`, parameters);
  }

  /** The rules page, in which a house rule's name stands for its value at this table. */
  get rules(): RulesSection[] {
    const options = optionsOf(this.view);
    const spell = (text: string) =>
      fill(text, (name) => (name in options ? this.value(name, options[name]) : `{${name}}`));
    return this.game.rules.map(({ title, paragraphs }) => ({
      title: spell(title),
      paragraphs: paragraphs.map(spell),
    }));
  }

  /** A label, token, line or row. */
  node(node: WorldNode): string {
    return this.sentence(String(node.text ?? ""), node);
  }

  /** A notice as one player reads it: their own part alone, where the game has a text for each part. */
  noticeFor(label: WorldNode, player?: WorldNode): string {
    const keyOf = (part: string) => `${label.text}.${part}`;
    const parts = Object.keys(label).filter((name) => this.game.find(keyOf(name)) !== undefined);
    if (parts.length === 0) return this.node(label);
    const own = parts.filter((part) => referenceIn(String(label[part])) === player?.id);
    return own.map((part) => this.sentence(keyOf(part), label)).join(" · ");
  }

  /** Empty for an event that is not worth saying. */
  event(sent: TableEvent): string {
    if (sent.kind.startsWith("device_")) return this.deviceEvent(sent);
    const event = withFacts(this.view, sent);
    if (event.kind === "text") return this.sentence(String(event.text ?? ""), event);
    const count = piecesOf(event).length;
    const pips = String(event.pips ?? "")
      .split(" ")
      .filter(Boolean);
    const parameters: Parameters = {
      count,
      ...event,
      pips: this.client.list(pips),
      // A bot has no nickname of its own.
      nickname: event.nickname || this.value("seat", event.seat),
    };
    const key = `event.${event.kind}`;
    const variant = event.square && this.nodes.has(Number(event.piece)) ? "square" : count > 1 && "many";
    const usual = this.client.find(`${key}.${variant}`) ?? this.client.find(key);
    const text = this.game.find(key) ?? usual ?? "";
    if (text.includes("{pips}") && pips.length === 0) return "";
    // A card that the rules turn up was played by nobody.
    return text.includes("{seat}") && event.seat === undefined ? "" : this.filled(text, parameters);
  }

  private deviceEvent({ kind, label, seat, own_dice }: TableEvent): string {
    const { say } = this.client;
    const key = seat === undefined ? `event.${kind}` : `event.${kind}.seat`;
    const device = this.device(label);
    const told = say(key, { device, seat: this.value("seat", seat) });
    return own_dice ? `${told}. ${say("event.own_dice")}` : told;
  }

  private seconds(ms: number): string {
    const hundredths = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    return (ms / 1000).toLocaleString(this.client.language, hundredths);
  }

  private filled(text: string, parameters: Parameters): string {
    return fill(text, (name) => this.value(name, referenceIn(name) === undefined ? parameters[name] : name));
  }
}

/** As on a map: A1 is the first column of the first row. */
function squareName(square: WorldNode): string {
  const [column, row] = [numberOf(square, "column") ?? 0, (numberOf(square, "row") ?? 0) + 1];
  return column < LETTERS ? `${String.fromCharCode(65 + column)}${row}` : `${column + 1}, ${row}`;
}
