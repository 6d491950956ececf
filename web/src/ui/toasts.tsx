// Short notices that come and go by themselves.
import { createStore, useStore } from "../device/store";
import { Refusal } from "../host/http";
import { useTexts } from "../texts/loading";
import { Signs } from "../texts/Signs";
import type { Texts } from "../texts/texts";

const SHOWN_MS = { least: 2_500, perLetter: 35 };
const MOST_SHOWN = 2;

const toasts = createStore<{ text: string }[]>([]);

export function toast(text: string): void {
  const added = { text };
  toasts.set([...toasts.get().filter((old) => old.text !== text), added].slice(-MOST_SHOWN));
  const remove = () => toasts.set(toasts.get().filter((old) => old !== added));
  setTimeout(remove, SHOWN_MS.least + SHOWN_MS.perLetter * text.length);
}

export function describeFailure(texts: Texts, error: unknown): string {
  if (!(error instanceof Refusal)) return texts.say("error.unreachable");
  return texts.find(`error.${error.body.error}`) ?? texts.say("error.other");
}

/** Gives a function that tells the user why a request failed. */
export function useComplaint(): (error: unknown) => void {
  const texts = useTexts();
  return (error) => toast(describeFailure(texts, error));
}

export function Toasts() {
  return (
    <div className="toasts" role="status">
      {useStore(toasts).map(({ text }) => (
        <p key={text} className="toast light">
          <Signs text={text} />
        </p>
      ))}
    </div>
  );
}
