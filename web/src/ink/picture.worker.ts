// Finds the shapes in a photo or on the pad, off the page's thread.
import { type Point, Refusal } from "feltwork-tracker";
import { answerWith } from "../ar/answering";
import { shrunk, withPhoto } from "../ar/photos";
import { type Capture, capture } from "./capturing";

const PHOTO_SIDE_PX = 1600;

answerWith<Blob | ImageData, Capture | undefined>((tracker) => async (picture) => {
  if (picture instanceof Blob) {
    return withPhoto(picture, (photo) => capture(tracker, shrunk(photo, PHOTO_SIDE_PX))).catch(
      (error: unknown) => {
        if (error instanceof Refusal) return undefined;
        throw error;
      },
    );
  }
  const [right, bottom] = [picture.width - 0.5, picture.height - 0.5];
  const corners: Point[] = [
    [-0.5, -0.5],
    [right, -0.5],
    [right, bottom],
    [-0.5, bottom],
  ];
  return capture(tracker, picture, { corners });
});
