import { useState } from "react";
import { playRecording, playSound, type Sound } from "../device/sounds";
import { dismissRemark, toast, toastRemark } from "../ui/toasts";
import { useChange } from "../ui/useChange";
import { messagesOf, promptOf } from "../world/people";
import { numberOf, textOf, type WorldNode } from "../world/tree";
import { type Table, useTable } from "./context";

const SOUND_OF: Record<string, Sound> = {
  shuffled: "shuffle",
  dealt: "deal",
  drew: "deal",
  played: "throw",
  moved: "knock",
  rolled: "roll",
  trick_won: "gather",
  over: "over",
};

/** Changes to who plays, or to what was played, which nobody may miss. */
const NOTICES = [
  "released",
  "stood_in",
  "handed_back",
  "timed_out",
  "undone",
  "undo_refused",
  "rules_accepted",
  "rules_changed",
  "rule_failed",
  "misdeal",
  "device_admitted",
  "device_assigned",
  "device_removed",
  "study_set",
  "hints_on",
  "hints_off",
];
const MOST_LINES = 12;

export function speakerOf({ words }: Table, message: WorldNode): string {
  return textOf(message, "nickname") ?? words.client.say("chat.owner");
}

/** Turns what happens at the table into sounds, toasts and lines for a screen reader. */
export function Announcer() {
  const table = useTable();
  const { view, events, words, held, panel, fileUrl } = table;
  const [lines, setLines] = useState<{ serial: number; text: string }[]>([]);

  useChange(events, () => {
    const said = events.map((event) => words.event(event)).filter(Boolean);
    const sound = events.map(({ kind }) => SOUND_OF[kind]).findLast(Boolean);
    const recordings = new Set(
      events.flatMap(({ kind, file }) => (kind === "sound" ? `sounds/${file}` : [])),
    );
    for (const path of recordings) void playRecording(fileUrl(path));
    if (sound || (said.length > 0 && recordings.size === 0)) playSound(sound ?? "knock");
    for (const event of events) {
      const lateGuest = event.kind === "joined" && view.status !== "waiting";
      if (NOTICES.includes(event.kind) || lateGuest) toast(words.event(event));
    }
    if (said.length === 0) return;
    const line = {
      serial: (lines.at(-1)?.serial ?? 0) + 1,
      text: said.map((text) => text.replace(/\.$/, "")).join(". "),
    };
    setLines([...lines, line].slice(-MOST_LINES));
  });

  const asked = held.find((seat) => seat.view.actions.length > 0);
  useChange(asked && promptOf(asked.view)?.serial, (serial) => serial !== undefined && playSound("turn"));

  const message = messagesOf(view).at(-1);
  useChange(message?.id, () => {
    if (!message || panel === "chat" || held.some(({ seat }) => seat === numberOf(message, "seat"))) return;
    playSound("chat");
    toastRemark(`${speakerOf(table, message)}: ${textOf(message, "text")}`);
  });
  useChange(panel, () => panel === "chat" && dismissRemark());

  return (
    <div className="unseen" role="log">
      {lines.map(({ serial, text }) => (
        <p key={serial}>{text}</p>
      ))}
    </div>
  );
}
