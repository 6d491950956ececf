// What passes between a page and a worker that reads ordinary cards.
import type { LessonStep, SeenCard } from "feltwork-tracker";

/** What the worker does not hold yet. */
export interface Supplies {
  weights?: ArrayBuffer;
  /** A taught deck. An empty one forgets the last. */
  deck?: ArrayBuffer;
}

export interface LessonOrder {
  /** The face that is asked for. With none, the worker only says what has been taught. */
  face?: string;
  /** The card is to be taken even if it looks like another. */
  insist?: boolean;
}

export interface CardOrders extends Supplies {
  read?: boolean;
  lesson?: LessonOrder;
}

export interface LessonReport extends Partial<LessonStep> {
  face?: string;
  taught: string[];
}

export interface CardReport {
  /** Left out unless they were looked for. */
  cards?: SeenCard[];
  lesson?: LessonReport;
  /** The taught deck, when it has just gained a card. */
  deck?: ArrayBuffer;
}
