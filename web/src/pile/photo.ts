// Reads the cards in a photo, in a worker of its own. The photo never leaves the device.
import type { SeenCard, Size } from "feltwork-tracker";
import { VisionThread } from "../ar/VisionThread";
import type { Supplies } from "../reader/orders";

export interface PhotoOrder extends Supplies {
  file: Blob;
}

/** The cards' places are in the pixels of its `width` and `height`. */
export interface ReadPhoto extends Size {
  /** Upright, and small enough to show. */
  preview: Blob;
  cards: SeenCard[];
}

/** Undefined for a file that is no picture, or too large. Rejects with an `ArFailure` where the worker cannot run. */
export async function readPhoto(order: PhotoOrder): Promise<ReadPhoto | undefined> {
  const worker = new Worker(new URL("./photo.worker.ts", import.meta.url));
  const thread = new VisionThread<PhotoOrder, ReadPhoto | undefined>(worker);
  try {
    await thread.ready;
    return await thread.ask(order);
  } finally {
    thread.stop();
  }
}
