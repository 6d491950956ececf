import { Lightbulb, LightbulbOff } from "lucide-react";
import { captionOf } from "../play/captions";
import { thingsIn } from "../play/tapping";
import { useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { IconButton } from "../ui/controls";
import type { Action } from "../world/view";
import { say } from "./texts";
import type { Hint, Hinting } from "./useHint";
import "./hint.css";

/** The reasons that any game's bot may give. A game can word them itself. */
const USUAL_REASONS = ["hint.only", "hint.usual", "hint.wins", "hint.ahead"] as const;

/** What the move's button says, and whatever else one would tap to make it. */
function moveIn(words: Words, action: Action): string {
  const caption = captionOf(words, action).trim();
  const unsaid = thingsIn(action)
    .filter((id) => !caption.includes(words.thing(id)))
    .map((id) => words.placed(id));
  return [caption, unsaid.join(" → ")].filter(Boolean).join(" · ");
}

function reasonIn(words: Words, { reason }: Hint): string {
  const text = String(reason.text ?? "");
  const usual = USUAL_REASONS.find((key) => key === text && words.game.find(key) === undefined);
  return usual ? say(usual, reason) : words.sentence(text, reason);
}

export function HintButton({ offered, shown, toggle }: Hinting) {
  if (!offered) return null;
  const [icon, label] = shown ? [LightbulbOff, say("hint.hide")] : [Lightbulb, say("hint.ask")];
  return <IconButton {...{ icon, label }} onClick={toggle} />;
}

/** It is there while empty, so that a screen reader says what comes into it. */
export function HintLine({ offered, shown, hint }: Hinting) {
  const { words } = useTable();
  if (!offered) return null;
  return (
    <div className="hint-slot" role="status" aria-label={say("hint.ask")}>
      {shown && (
        <p className="hint-line light">
          <Lightbulb aria-hidden />
          <span>
            <strong>
              <Signs text={hint ? moveIn(words, hint.action) : say("hint.thinking")} />
            </strong>{" "}
            {hint && <Signs text={reasonIn(words, hint)} />}
          </span>
        </p>
      )}
    </div>
  );
}
