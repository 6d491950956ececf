import { Lightbulb, LightbulbOff } from "lucide-react";
import { captionOf } from "../play/captions";
import { thingsIn } from "../play/tapping";
import { useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { IconButton } from "../ui/controls";
import type { Action } from "../world/view";
import { isKey, say } from "./texts";
import type { Hint, Hinting } from "./useHint";
import "./hint.css";

/** What the move's button says, and whatever else one would tap to make it. */
function moveIn(words: Words, action: Action): string {
  const caption = captionOf(words, action).trim();
  const unsaid = thingsIn(action)
    .filter((id) => !caption.includes(words.thing(id)))
    .map((id) => words.placed(id));
  return [caption, unsaid.join(" → ")].filter(Boolean).join(" · ");
}

/** The built-in bots' reasons have their words here, unless the game words them itself. */
function reasonIn(words: Words, { reason }: Hint): string {
  const text = String(reason.text ?? "");
  return isKey(text) && words.game.find(text) === undefined
    ? say(text, reason)
    : words.sentence(text, reason);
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
