export type { CardReader, SeenCard } from "./cards.js";
export type { Foreground, Mask } from "./foreground.js";
export { type Source, sizeOf } from "./frames.js";
export { Gyroscope } from "./Gyroscope.js";
export { Refusal, type RefusalReason } from "./module.js";
export type { Detection, MatSighting, Point, Pose, Sighting, Size, Turn } from "./results.js";
export type { Advice, Region, Target } from "./Target.js";
export type { LessonState, LessonStep, TaughtDeck } from "./TaughtDeck.js";
export { type Moment, type TargetOptions, Tracker } from "./Tracker.js";
