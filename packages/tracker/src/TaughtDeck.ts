// A deck that is read by its pictures, and the lesson in which they are shown.
import { FACES, pointsIn } from "./cards.js";
import type { FrameCopier, Source } from "./frames.js";
import { doublesAt, type Module, Refusal, unlessRefused } from "./module.js";
import type { Point } from "./results.js";

/** In the order of their numbers. */
const STATES = [
  "idle",
  "waiting",
  "several_cards",
  "too_small",
  "hold_still",
  "taken",
  "same_as",
  "take_away",
] as const;

export type LessonState = (typeof STATES)[number];

export interface LessonStep {
  state: LessonState;
  /** With `same_as` and `take_away`: the face for which this card was taught. */
  twin: string | undefined;
  /** Of the card in view. */
  corners: Point[] | undefined;
}

export class TaughtDeck {
  constructor(
    private readonly module: Module,
    private readonly copier: FrameCopier,
  ) {}

  /** Those that have been taught. */
  faces(): string[] {
    return FACES.filter((_, number) => this.module.taught_picture(number) !== 0);
  }

  /** Begins to look for the card that is to stand for a face, such as `10H`. */
  ask(face: string): void {
    if (this.module.teach_face(FACES.indexOf(face)) < 0) throw new RangeError(`${face} is not a face`);
  }

  /** Takes the card once it has lain alone and still for half a second. */
  async watch(frame: Source, { timeMs }: { timeMs: number }): Promise<LessonStep> {
    const [width, height, stride] = (await this.copier.cheapestColours(frame)).layout;
    return this.stepIn(unlessRefused(this.module.watch_lesson(width, height, stride, timeMs)));
  }

  /** Takes a card although it has a twin. */
  insist(): LessonStep {
    return this.stepIn(this.module.lesson_insist());
  }

  save(): ArrayBuffer {
    const { module } = this;
    const bytes = module.save_deck();
    return new Uint8Array(module.memory.buffer, module.saved_deck(), bytes).slice().buffer;
  }

  /** Takes what `save` gave, and ends the lesson. Throws a `Refusal`, and then changes nothing. */
  load(saved: ArrayBuffer): void {
    if (this.module.load_deck(this.copier.file(saved)) < 0) throw new Refusal("bad_file");
  }

  forget(): void {
    this.module.forget_deck();
  }

  private stepIn(state: number): LessonStep {
    const { module } = this;
    const address = module.lesson_corners();
    return {
      state: STATES[state] ?? "idle",
      twin: FACES[module.lesson_twin()],
      corners: address ? pointsIn(doublesAt(module, address, 8), 4) : undefined,
    };
  }
}
