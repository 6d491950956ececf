// Says aloud what happens at the table and whose turn it is, for those who look at their cards.
import { useRef } from "react";
import { splitAtSigns } from "../cards/faces";
import { useSettings } from "../device/settings";
import { type Doubt, doubtOf, questionIn } from "../real/doubt";
import { say } from "../real/texts";
import { type Table, useTable } from "../table/context";
import { useChange } from "../ui/useChange";
import { promptOf, seatsOf } from "../world/people";
import { remarkIn } from "../world/story";
import type { TableEvent } from "../world/view";

export const canSpeak = "speechSynthesis" in window;

/** A browser's plain "pt" is Brazil's, and the texts are Portugal's. */
const VOICES: Record<string, string> = { pt: "pt-PT" };
/** Speech that has fallen this many lines behind the table is dropped. */
const MOST_WAITING = 5;

/** People have seen the real card that one of them played. */
function lineFor({ view, words }: Table, event: TableEvent): string {
  const remark = remarkIn(view, event);
  if (remark) return `${words.seat(Number(event.seat))}: ${words.sentence(remark)}`;
  return event.kind === "played" && seatsOf(view)[Number(event.seat)]?.real ? "" : words.event(event);
}

/** A bot needs no telling, unless its cards are to be scanned. */
function question({ view, words }: Table): string {
  const prompt = promptOf(view);
  const asked = seatsOf(view).find(
    ({ seat, occupant }) =>
      prompt?.seats.includes(seat) && (occupant === "person" || prompt.name === "receive"),
  );
  return asked ? words.prompt(asked.seat) : "";
}

function doubtAloud({ words }: Table, doubt: Doubt): string {
  const guesses = doubt.faces.map((face) => say("question.perhaps", { card: words.card(face) }));
  return [questionIn(words, doubt), ...guesses].join(" ");
}

export function useSpeech(): void {
  const table = useTable();
  const { view, words } = table;
  const { speaks } = useSettings();
  const waiting = useRef(0);

  function speak(text: string) {
    if (!speaks || !canSpeak || !text) return;
    if (waiting.current >= MOST_WAITING) speechSynthesis.cancel();
    const spelt = splitAtSigns(text).map(({ part, suit }) =>
      suit ? words.client.say(`suit.${suit}`) : part,
    );
    const utterance = new SpeechSynthesisUtterance(spelt.join(""));
    utterance.lang = VOICES[words.game.language] ?? words.game.language;
    utterance.onend = utterance.onerror = () => waiting.current--;
    waiting.current++;
    speechSynthesis.speak(utterance);
  }

  useChange(view.story?.at(-1)?.serial ?? 0, (_, told) => {
    for (const { serial, event } of view.story ?? []) if (serial > told) speak(lineFor(table, event));
  });
  useChange(view.dealing ? undefined : promptOf(view)?.serial, (serial) => serial && speak(question(table)));
  const doubt = doubtOf(view);
  useChange(doubt?.prompt, () => doubt && speak(doubtAloud(table, doubt)));
}
