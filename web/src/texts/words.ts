// Puts a table's nodes, events and actions into words, with its players' and teams' names.
import { SUIT_SIGNS, splitFace } from "../cards/faces";
import { seatsOf, teamsOf } from "../world/people";
import { textOf, type WorldNode } from "../world/tree";
import type { TableEvent, View } from "../world/view";
import { fill, type Parameters, type Texts } from "./texts";

export class Words {
  private readonly seatNames: string[];
  private readonly teamNames: string[];

  constructor(
    /** The client's own texts. */
    readonly client: Texts,
    readonly game: Texts,
    view: View,
  ) {
    this.seatNames = seatsOf(view).map(({ seat, occupant, nickname }) => {
      const botName = occupant === "bot" ? client.find(`bot.${seat}`) : undefined;
      return botName ?? nickname ?? client.say("seat.number", { number: seat + 1 });
    });
    this.teamNames = teamsOf(view).map(({ team, nickname }) => nickname ?? this.defaultTeam(team));
  }

  seat(seat: number): string {
    return this.seatNames[seat] ?? "";
  }

  team(team: number): string {
    return this.teamNames[team] ?? this.defaultTeam(team);
  }

  defaultTeam(team: number): string {
    return this.client.find(`team.${team}`) ?? this.client.say("team.number", { number: team + 1 });
  }

  /** A card's name in full, as a screen reader should say it. */
  card(face: string): string {
    const { rank, suit } = splitFace(face);
    const { say } = this.client;
    return say("card.name", { rank: this.client.find(`rank.${rank}`) ?? rank, suit: say(`suit.${suit}`) });
  }

  /** How a parameter's value is written. */
  value(name: string, value: unknown): string {
    const own = this.game.find(`value.${name}.${value}`);
    if (own !== undefined || value === undefined) return own ?? "";
    if (name === "seat") return this.seat(Number(value));
    if (name === "team") return this.team(Number(value));
    if (name === "suit") return SUIT_SIGNS[String(value)] ?? "";
    if (name === "card") return this.card(String(value));
    if (typeof value === "boolean") return this.client.say(value ? "yes" : "no");
    return String(value);
  }

  /** One of the game's texts, or failing that one of the client's. */
  say(key: string, parameters: Parameters = {}): string {
    const text = this.game.find(key) ?? this.client.find(key) ?? "";
    return fill(text, (name) => this.value(name, parameters[name]));
  }

  /** A label, token, line or row. */
  node(node: WorldNode): string {
    return this.say(textOf(node, "text") ?? "", node);
  }

  /** Empty for an event that is not worth saying. */
  event(event: TableEvent): string {
    // A bot has no nickname of its own.
    const nickname = event.nickname || this.value("seat", event.seat);
    return this.say(`event.${event.kind}`, { ...event, nickname });
  }
}
