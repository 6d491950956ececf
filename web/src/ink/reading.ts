// Reads a still picture's shapes, and says in words what stands in the way.
import { ArFailure } from "../ar/sighting";
import { VisionThread } from "../ar/VisionThread";
import { toast } from "../ui/toasts";
import type { Capture } from "./capturing";
import type { Level } from "./levels";
import { say } from "./texts";

/** Gives the level, and tells the player if there is none or it is not all there. */
export function levelIn({ verdict, level }: Capture): Level | undefined {
  if (verdict !== "drawing") toast(say(`verdict.${verdict}`));
  return level;
}

/** A file is a photo, in which the page must be found. Bare pixels are all paper. */
export async function readPicture(picture: Blob | ImageData): Promise<Level | undefined> {
  const worker = new Worker(new URL("./picture.worker.ts", import.meta.url));
  const thread = new VisionThread<Blob | ImageData, Capture | undefined>(worker);
  try {
    await thread.ready;
    const captured = await thread.ask(picture);
    if (captured) return levelIn(captured);
    toast(say("photo.unreadable"));
  } catch (error) {
    toast(say(`trouble.${ArFailure.troubleIn(error)}`));
  } finally {
    thread.stop();
  }
  return undefined;
}
