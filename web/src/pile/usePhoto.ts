// A photo of a pile, from the moment that it is chosen until its cards are known.
import { useEffect, useState } from "react";
import { ArFailure } from "../ar/sighting";
import { fetchDeck, NO_DECK, rememberedDeck, type TableAccess } from "../reader/decks";
import { delayOf, useWeights } from "../reader/useWeights";
import { say } from "../real/texts";
import { type ReadPhoto, readPhoto } from "./photo";

export interface ShownPhoto extends ReadPhoto {
  /** The preview's. */
  address: string;
}

interface Outcome {
  file: Blob;
  photo?: ShownPhoto;
  fault?: string;
}

/** The table's, or else the one that this browser was taught. */
async function taughtDeck(table: TableAccess): Promise<ArrayBuffer> {
  const deck = await fetchDeck(table).catch(() => NO_DECK);
  return deck.byteLength > 0 ? deck : rememberedDeck();
}

async function outcomeOf(file: Blob, weights: ArrayBuffer, table: TableAccess): Promise<Outcome> {
  try {
    const read = await readPhoto({ file, weights, deck: await taughtDeck(table) });
    if (!read) return { file, fault: say("pile.no_photo") };
    return { file, photo: { ...read, address: URL.createObjectURL(read.preview) } };
  } catch (error) {
    return { file, fault: say(`trouble.${ArFailure.troubleIn(error)}`) };
  }
}

/** `waiting` and `fault` are sentences. */
export function usePhoto({ code, token }: TableAccess, file?: Blob) {
  const weights = useWeights(true);
  const [outcome, setOutcome] = useState<Outcome>();

  useEffect(() => {
    if (!file || !weights.value) return undefined;
    let wanted = true;
    const coming = outcomeOf(file, weights.value, { code, token });
    void coming.then((come) => wanted && setOutcome(come));
    return () => {
      wanted = false;
      void coming.then(({ photo }) => photo && URL.revokeObjectURL(photo.address));
    };
  }, [file, weights.value, code, token]);

  const { photo, fault } = outcome && outcome.file === file ? outcome : ({} as Partial<Outcome>);
  const delay = delayOf(weights);
  const waiting = file && !photo && !fault ? say(delay ? `reader.${delay}` : "pile.reading") : undefined;
  return { photo, fault, waiting };
}
