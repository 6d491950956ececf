// Has the host count a pile: the cards of a photo, as a person has corrected them.
import type { SeenCard } from "feltwork-tracker";
import { askJson, tablePath } from "../host/http";
import type { TableAccess } from "../reader/decks";

/** By a card's place in the photo's list, or a later place for one that was added: its face, or null for no card. */
export type Corrections = Record<number, string | null>;

export interface Pile {
  cards: SeenCard[];
  corrections: Corrections;
  team?: number;
  lastTrick?: boolean;
}

export interface PileCard {
  place: number;
  /** Left out if the photo lacks it. */
  seen?: SeenCard;
  /** Left out if it was not counted. */
  card?: string;
  unsure?: boolean;
}

interface Answer {
  cards: Pick<PileCard, "card" | "unsure">[];
  faces: string[];
  added: string[];
  points: number;
  all_tricks: boolean;
  last_trick?: boolean;
  problems: ("unsure" | "not_whole_tricks")[];
}

export interface Count extends Omit<Answer, "cards"> {
  cards: PileCard[];
  /** The points of the rest of the deck. */
  rest: number;
}

/** The deal in which a count was begun. The table may go on while the photo is being taken. */
export interface CountedDeal {
  /** By team, the cards that it had then won from seats that play on screen. */
  won: Record<number, string[]>;
  lapsed?: boolean;
}

const ask = ({ code, token }: TableAccess, body: object) =>
  askJson<Answer>(tablePath(code, "pile"), { token, body });

export async function wonOnScreen(table: TableAccess, teams: number[]): Promise<CountedDeal["won"]> {
  const wonBy = async (team: number) => [team, (await ask(table, { team })).added];
  return Object.fromEntries(await Promise.all(teams.map(wonBy)));
}

/** `deck` has all the game's faces. */
export async function countPile(
  table: TableAccess,
  pile: Pile,
  deck: string[],
  deal: CountedDeal,
): Promise<Count> {
  const { cards, corrections, team, lastTrick } = pile;
  const won = deal.won[team ?? -1] ?? [];
  const read = cards.map((seen, place) => ({ seen, place })).filter(({ place }) => !(place in corrections));
  const named = Object.entries(corrections).flatMap(([place, card]) =>
    card ? { place: Number(place), card } : [],
  );
  const answer = await ask(table, {
    cards: read.map(({ seen }) => seen),
    faces: [...named.map(({ card }) => card), ...won],
    team: deal.lapsed ? undefined : team,
    last_trick: lastTrick,
  });
  const counted = [...answer.faces, ...answer.added];
  const rest = await ask(table, { faces: deck.filter((face) => !counted.includes(face)) });
  const told: PileCard[] = [...read.map(({ place }, index) => ({ place, ...answer.cards[index] })), ...named];
  const order = ({ card }: PileCard) => (card ? deck.indexOf(card) : deck.length);
  return {
    ...answer,
    faces: answer.faces.filter((face) => !won.includes(face)),
    added: [...won, ...answer.added],
    rest: rest.points,
    cards: told
      .filter(({ card, unsure }) => card || unsure)
      .map((card) => ({ ...card, seen: cards[card.place] }))
      .sort((a, b) => order(a) - order(b)),
  };
}

/** A face that is named for one card is taken from any other that it was named for. */
export function corrected(corrections: Corrections, place: number, face: string | null): Corrections {
  const others = Object.entries(corrections).map(([at, named]) => [at, named === face ? null : named]);
  return { ...Object.fromEntries(others), [place]: face };
}

/** The place for a card that the photo lacks. */
export const nextPlace = ({ cards, corrections }: Pile) =>
  Math.max(cards.length - 1, ...Object.keys(corrections).map(Number)) + 1;
