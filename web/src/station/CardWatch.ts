// Decides, frame by frame, what one worker does about ordinary cards, and keeps what the host made of them.
import type { Tracked } from "../ar/sighting";
import type { NamedCard } from "../reader/CardOutlines";
import type { CardOrders, CardReport, LessonOrder, Supplies } from "../reader/orders";
import { CardPace, type Look } from "./CardPace";
import type { DeckKeeper } from "./DeckKeeper";
import type { Reading } from "./Reporter";

/** The chance from which a reading is worth a closer watch. */
const PLAIN_FROM = 0.8;
/** Enough for the host to know every card that a lesson has left lying. */
const LOOKS_AFTER_A_LESSON = 5;

function lookAt({ cards = [], detection }: Tracked, reading: Reading): Look {
  // A scanning camera is not told what its markers stand for, and sees no mat.
  const marks = reading.scan
    ? detection?.markers.map(([id]) => id)
    : reading.seen?.flatMap(({ card }) => card ?? []);
  return {
    marked: new Set<unknown>(marks).size,
    read: cards.filter(({ chances }) => Math.max(...Object.values(chances)) >= PLAIN_FROM).length,
    named: reading.cards?.filter(({ card, unsure }) => card && !unsure).length ?? 0,
  };
}

export class CardWatch {
  /** In the latest frame that was read. */
  named: NamedCard[] = [];
  /** What the latest frame shows was laid down for a lesson, and is not being played. */
  teaching = false;
  private looksOwed = 0;
  private readonly given: Supplies = {};
  /** The host has a use for cards now. */
  private heeded = false;
  private readonly pace = new CardPace();

  constructor(private readonly keeper: DeckKeeper) {}

  orders(timeMs: number, weights?: ArrayBuffer, lesson?: LessonOrder): CardOrders {
    const canRead = this.heeded && weights !== undefined;
    const read = canRead && !lesson && this.pace.takes(timeMs);
    if (lesson?.face) this.looksOwed = LOOKS_AFTER_A_LESSON;
    else if (!canRead) this.looksOwed = 0;
    this.teaching = lesson?.face !== undefined || (read && this.looksOwed > 0);
    if (read && this.teaching) this.looksOwed--;
    return {
      weights: this.fresh("weights", weights),
      deck: this.fresh("deck", this.keeper.deck),
      read,
      lesson,
    };
  }

  /** Takes the worker's answer, before the host has it. */
  saw({ deck }: CardReport): void {
    if (!deck) return;
    this.given.deck = deck;
    this.keeper.replace(deck);
  }

  heard(tracked: Tracked, reading: Reading): void {
    const { cards, lesson } = tracked;
    this.pace.note(lookAt(tracked, reading));
    const watching = reading.calibration !== undefined && !reading.hints?.includes("knocked");
    this.heeded = reading.wants_cards === true && (watching || reading.scan !== undefined);
    if (cards) this.named = cards.map((seen, index) => ({ ...seen, ...reading.cards?.[index] }));
    if (lesson || !this.heeded) this.named = [];
    if (reading.wants_cards && !lesson?.face) void this.keeper.follow(reading.taught_deck);
  }

  private fresh(kind: keyof Supplies, bytes?: ArrayBuffer): ArrayBuffer | undefined {
    if (bytes === this.given[kind]) return undefined;
    this.given[kind] = bytes;
    return bytes;
  }
}
