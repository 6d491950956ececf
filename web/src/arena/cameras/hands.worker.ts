// Finds what has come over the table in the station's pictures, off the page's thread.
import type { Mask } from "feltwork-tracker";
import { answerWith } from "../../ar/answering";

export interface Still {
  jpeg: Blob;
  timeMs: number;
}

answerWith<Still, Mask | undefined>((tracker) => async ({ jpeg, timeMs }) => {
  const picture = await createImageBitmap(jpeg).catch(() => undefined);
  if (!picture) return undefined;
  const { mask } = await tracker.watchForeground(picture, { timeMs });
  picture.close();
  return mask;
});
