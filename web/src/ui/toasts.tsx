// Short notices that come and go by themselves.
import { createStore, useStore } from "../device/store";
import { Refusal } from "../host/http";
import { useTexts } from "../texts/loading";
import { Signs } from "../texts/Signs";
import type { Texts } from "../texts/texts";

const SHOWN_MS = { least: 2_500, perLetter: 35 };
const LONGEST_REMARK_MS = 4_500;
const MOST_SHOWN = 2;

interface Toast {
  text: string;
  remark: boolean;
}

const toasts = createStore<Toast[]>([]);

const readingMs = (text: string) => SHOWN_MS.least + SHOWN_MS.perLetter * text.length;

function show(added: Toast, ms: number): void {
  toasts.set([...toasts.get().filter((old) => old.text !== added.text), added].slice(-MOST_SHOWN));
  setTimeout(() => toasts.set(toasts.get().filter((old) => old !== added)), ms);
}

export function toast(text: string): void {
  show({ text, remark: false }, readingMs(text));
}

/** A glimpse of something that can be read in full elsewhere: two lines, briefly, and one at a time. */
export function toastRemark(text: string): void {
  dismissRemark();
  show({ text, remark: true }, Math.min(readingMs(text), LONGEST_REMARK_MS));
}

export function dismissRemark(): void {
  toasts.set(toasts.get().filter(({ remark }) => !remark));
}

export function describeFailure(texts: Texts, error: unknown): string {
  if (!(error instanceof Refusal)) return texts.say("error.unreachable");
  return texts.say(`error.${error.body.error}`, { message: error.body.message }) || texts.say("error.other");
}

/** Gives a function that tells the user why a request failed. */
export function useComplaint(): (error: unknown) => void {
  const texts = useTexts();
  return (error) => toast(describeFailure(texts, error));
}

export function Toasts() {
  return (
    <div className="toasts" role="status">
      {useStore(toasts).map(({ text, remark }) => (
        <p key={text} className="toast light">
          <span className={remark ? "remark" : undefined}>
            <Signs text={text} />
          </span>
        </p>
      ))}
    </div>
  );
}
