// The pictures of ordinary playing cards, and fetching pictures ahead or for a canvas.
import { folder } from "virtual:card-art";
import { RANKS, SUITS } from "./faces";

/** Pictures are 240 by 336 and scale without loss. */
export interface CardArt {
  /** Where a face is left out, the picture is the back. */
  url(face?: string): string;
  urls: string[];
}

const images = new Map<string, Promise<HTMLImageElement>>();

export function loadImage(address: string): Promise<HTMLImageElement> {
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
  if (!address.startsWith("data:")) images.set(address, loading);
  return loading;
}

export function preload(addresses: string[]): void {
  void Promise.allSettled(addresses.map(loadImage));
}

/** `badges` have no index, so that a camera does not take them for real cards. */
export function cardArt(fourColours: boolean, badges = false): CardArt {
  const deck = `${fourColours ? "four" : "two"}${badges ? "-badges" : ""}`;
  const url = (face?: string) => (face ? `${folder}/${deck}/${face}.svg` : `${folder}/back.svg`);
  return { url, urls: [url(), ...SUITS.flatMap((suit) => RANKS.map((rank) => url(rank + suit)))] };
}
