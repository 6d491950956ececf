// The WebAssembly module's C interface, and the reasons for which it refuses a picture.

/** How a frame lies in the module's buffer. */
export type Layout = [width: number, height: number, stride: number, pixelBytes: number];

export interface Module {
  memory: WebAssembly.Memory;
  _initialize(): void;
  frame_buffer(bytes: number): number;
  track_mat(...given: [...Layout, timeMs: number]): number;
  mat_result(): number;
  reset_mat(): void;
  detect_markers(...given: [...Layout, family: number]): number;
  marker_results(): number;
  thumbnail(...given: Layout): number;
  straighten(...given: [...Layout, ...cornersThenAspect: number[]]): number;
  straightened_pixels(): number;
  straightened_width(): number;
  straightened_height(): number;
  add_target(...given: [...Layout, widthMm: number, ...ignored: number[]]): number;
  target_rating(target: number): number;
  target_advice(target: number): number;
  clear_targets(): void;
  add_button(target: number, x: number, y: number, width: number, height: number): number;
  track_targets(...given: [...Layout, timeMs: number, ...turn: number[]]): number;
  target_result(target: number): number;
  reset_targets(): void;
  watch_foreground(...given: [...Layout, timeMs: number]): number;
  foreground_outline(outline: number): number;
  foreground_outline_points(outline: number): number;
  foreground_mask(): number;
  foreground_mask_width(): number;
  foreground_mask_height(): number;
  reset_foreground(): void;
  load_card_weights(bytes: number): number;
  read_cards(width: number, height: number, stride: number): number;
  card_results(): number;
  read_sketch(...given: [width: number, height: number, stride: number, ...corners: number[]]): number;
  straighten_sketch(): number;
  sketch_results(): number;
  sketch_picture(): number;
  sketch_picture_width(): number;
  sketch_picture_height(): number;
  load_face_weights(bytes: number): number;
  track_head(width: number, height: number, stride: number, timeMs: number): number;
  head_result(): number;
  recentre_head(): void;
  teach_face(face: number): number;
  watch_lesson(width: number, height: number, stride: number, timeMs: number): number;
  lesson_twin(): number;
  lesson_insist(): number;
  lesson_corners(): number;
  taught_picture(face: number): number;
  forget_deck(): void;
  save_deck(): number;
  saved_deck(): number;
  load_deck(bytes: number): number;
}

/** In the order of their numbers, from -1 down. */
const REASONS = ["bad_frame", "tiny", "huge", "blank", "bad_corners", "bad_size", "too_many"] as const;

export type RefusalReason = (typeof REASONS)[number] | "bad_file";

/** A picture, frame or file that the tracker cannot use. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(readonly reason: RefusalReason) {
    super(`The tracker refused what it was given: ${reason}`);
  }
}

export function unlessRefused(answer: number): number {
  if (answer < 0) throw new Refusal(REASONS[-answer - 1] ?? "bad_frame");
  return answer;
}

export function doublesAt({ memory }: Module, address: number, count: number): number[] {
  return [...new Float64Array(memory.buffer, address, count)];
}
