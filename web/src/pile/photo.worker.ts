// Finds the cards in a photo, off the page's thread.
import { Refusal } from "feltwork-tracker";
import { answerWith } from "../ar/answering";
import { shrunk, withPhoto } from "../ar/photos";
import { CardFinder } from "../reader/CardFinder";
import type { PhotoOrder, ReadPhoto } from "./photo";

/** The reader finds no smaller an index in more pixels than these, and a phone has little memory. */
const MOST_PIXELS = 4e6;
const PREVIEW_SIDE_PX = 1280;

answerWith<PhotoOrder, ReadPhoto | undefined>((tracker) => async ({ file, ...supplies }) => {
  async function read(whole: ImageBitmap): Promise<ReadPhoto> {
    const scale = Math.sqrt(MOST_PIXELS / (whole.width * whole.height));
    const photo = shrunk(whole, Math.floor(scale * Math.max(whole.width, whole.height)));
    const { cards = [] } = await new CardFinder(tracker).find(photo, { ...supplies, read: true });
    const preview = await shrunk(photo, PREVIEW_SIDE_PX).convertToBlob({ type: "image/jpeg" });
    return { width: photo.width, height: photo.height, preview, cards };
  }

  return withPhoto(file, read).catch((error: unknown) => {
    if (error instanceof Refusal && error.reason !== "bad_file") return undefined;
    throw error;
  });
});
