// The cards' pictures, as addresses for the flat view and as images for a canvas.
import { folder } from "virtual:card-art";
import { RANKS, SUITS } from "./faces";

/** Where a face is left out, the picture is the back. Pictures are 240 by 336 and scale without loss. */
export interface CardArt {
  url(face?: string): string;
  image(face?: string): Promise<HTMLImageElement>;
  /** Fetches the whole deck, so that no card is ever turned up blank. */
  preload(): void;
}

function deckArt(colours: "two" | "four"): CardArt {
  const images = new Map<string, Promise<HTMLImageElement>>();
  const url = (face?: string) => (face ? `${folder}/${colours}/${face}.svg` : `${folder}/back.svg`);

  function image(face?: string): Promise<HTMLImageElement> {
    const address = url(face);
    const loading =
      images.get(address) ??
      new Promise<HTMLImageElement>((resolve, reject) => {
        const picture = new Image();
        picture.onload = () => resolve(picture);
        picture.onerror = () => {
          images.delete(address);
          reject(new Error(`Cannot load ${address}`));
        };
        picture.src = address;
      });
    images.set(address, loading);
    return loading;
  }

  function preload() {
    const faces = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
    void Promise.allSettled([image(), ...faces.map(image)]);
  }

  return { url, image, preload };
}

const TWO_COLOURS = deckArt("two");
const FOUR_COLOURS = deckArt("four");

export function cardArt(fourColours: boolean): CardArt {
  return fourColours ? FOUR_COLOURS : TWO_COLOURS;
}
