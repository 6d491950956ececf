// A worker's side of reading ordinary cards, and of being taught a deck.
import { Refusal, type Source, type Tracker } from "feltwork-tracker";
import type { CardOrders, CardReport, LessonOrder, Supplies } from "./orders";

/** The host takes no more from one picture. */
const MOST_CARDS = 64;

export class CardFinder {
  private asked?: string;
  private taken = false;
  private taught: string[] = [];

  constructor(private readonly tracker: Tracker) {}

  async find(frame: Source, orders: CardOrders, timeMs = 0): Promise<CardReport> {
    this.take(orders);
    if (orders.lesson?.face !== this.asked) this.ask(orders.lesson?.face);
    if (orders.lesson) return this.learn(frame, orders.lesson, timeMs);
    return orders.read ? { cards: (await this.tracker.cards.read(frame)).slice(0, MOST_CARDS) } : {};
  }

  /** A deck that is damaged leaves the indices to be read. */
  private take({ weights, deck }: Supplies): void {
    if (weights) this.tracker.cards.load(weights);
    if (!deck) return;
    this.tracker.deck.forget();
    try {
      if (deck.byteLength > 0) this.tracker.deck.load(deck);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    this.asked = undefined;
    this.taught = this.tracker.deck.faces();
  }

  private ask(face?: string): void {
    this.asked = face;
    this.taken = false;
    if (face) this.tracker.deck.ask(face);
  }

  private async learn(frame: Source, { face, insist }: LessonOrder, timeMs: number): Promise<CardReport> {
    const { deck } = this.tracker;
    if (!face) return { lesson: { taught: this.taught } };
    const watched = await deck.watch(frame, { timeMs });
    const step = insist && watched.twin ? deck.insist() : watched;
    const gained = step.state === "taken" && !this.taken;
    this.taken ||= gained;
    if (gained) this.taught = deck.faces();
    return { lesson: { ...step, face, taught: this.taught }, deck: gained ? deck.save() : undefined };
  }
}
