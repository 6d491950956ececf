// Tells the host what one camera sees, and remembers that camera's calibration for the next table.
import type { Detection, SeenCard } from "feltwork-tracker";
import { keptStore } from "../device/store";
import { askJson, Refusal, tablePath } from "../host/http";
import type { TableAccess } from "../reader/decks";
import type { Quad } from "../real/homography";

export type Point = [x: number, y: number];

export interface Meaning {
  marker: number;
  card?: string;
  piece?: number;
}

/** The host's answer to one frame. Points are the picture's pixels. */
export interface Reading {
  calibration?: { by: "mat" | "screen" | "corners"; corners: Quad };
  watched?: Point[];
  hints?: string[];
  seen?: Meaning[];
  scan?: { seat: number; count: number; of: number; unsure?: boolean };
  wants_cards?: boolean;
  /** What each card that was sent is taken for. */
  cards?: { card?: string; unsure?: boolean }[];
  /** The version of the table's. */
  taught_deck?: string;
  wants_picture?: boolean;
}

export interface Posting extends TableAccess {
  scanning: boolean;
}

const ANSWER_WITHIN_MS = 4_000;
/** The camera may have moved since, so the mat and the screen's markers get this long to be seen first. */
const LOOK_FIRST_MS = 1_500;

/** The table's corners, by camera and picture size. */
const remembered = keptStore<Record<string, Point[] | undefined>>("calibrations", {});

function remember(picture: string, corners?: Point[]): void {
  const wholePixels = (points?: Point[]) => points?.flat().map(Math.round).join();
  if (wholePixels(remembered.get()[picture]) === wholePixels(corners)) return;
  remembered.set({ ...remembered.get(), [picture]: corners });
}

export class Reporter {
  /** Corners for the next report, or null to have the host forget its own. */
  private offer?: Point[] | null;
  private uncalibratedSince?: number;

  constructor(
    private readonly posting: Posting,
    /** Called when the host makes nothing of corners that it was offered. */
    private readonly refused: () => void,
  ) {}

  calibrate(corners: Point[] | null): void {
    this.offer = corners;
  }

  async report(
    camera: string,
    detection: Detection & { outlines?: number[][]; cards?: SeenCard[]; teaching?: boolean },
  ): Promise<Reading> {
    if (this.posting.scanning) return this.post({ camera, ...detection, scanning: true });
    const picture = `${camera} ${detection.width}x${detection.height}`;
    const corners = this.offer;
    const calibration = corners === undefined ? undefined : { corners };
    const reading = await this.post({ camera, ...detection, calibration }).catch((error): Reading => {
      if (corners && error instanceof Refusal && error.body.error === "bad_corners") return {};
      throw error;
    });
    if (this.offer === corners) this.offer = undefined;
    if (corners && !reading.calibration) this.refused();

    if (reading.calibration || calibration) this.uncalibratedSince = undefined;
    if (reading.hints?.includes("knocked")) remember(picture, undefined);
    else if (reading.calibration || calibration) remember(picture, reading.calibration?.corners);
    else this.recall(picture);
    return reading;
  }

  /** The host has no calibration: it is a new table, or the host has been restarted. */
  private recall(picture: string): void {
    this.uncalibratedSince ??= performance.now();
    const waited = performance.now() - this.uncalibratedSince > LOOK_FIRST_MS;
    if (waited && this.offer === undefined) this.offer = remembered.get()[picture];
  }

  private post(body: object): Promise<Reading> {
    const { code, token } = this.posting;
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    return askJson<Reading>(tablePath(code, "sightings"), { token, body, signal });
  }
}
