import { ArrowLeft, Eraser, GraduationCap } from "lucide-react";
import { useEffect, useState } from "react";
import { useStore } from "../../device/store";
import { useTable } from "../../table/context";
import { Button, IconButton } from "../../ui/controls";
import { useChange } from "../../ui/useChange";
import { numberOf, textOf, type WorldNode } from "../../world/tree";
import { MotionOffer, Silence } from "../phone/MotionOffer";
import { motionState } from "../phone/motion";
import { practising } from "../phone/useMotionStream";
import { type Device, phoneOf } from "../roster";
import { say } from "../texts";
import { useRisen } from "../useRisen";
import { useRepeated, useSenders } from "../useSenders";
import { forgetExamples, MOST_EXAMPLES } from "./examples";
import { Glyph } from "./Glyph";
import { gestureName, gesturesOf, pathOf, pointsIn } from "./gestures";
import { Pad } from "./Pad";
import { Meter } from "./Spellbook";
import { examplesOf } from "./useKeptExamples";

/** The host keeps a wand in practice for 3 s. */
const PRACTICE_EVERY_MS = 1_000;
const PLACES = Array.from({ length: MOST_EXAMPLES }, (_, place) => place);

interface PickerProps {
  wand?: Device;
  chosen?: string;
  choose(gesture: string): void;
}

function GesturePicker({ wand, chosen, choose }: PickerProps) {
  const { view, words } = useTable();
  return (
    <div className="gesture-picker">
      {gesturesOf(view).map((gesture) => {
        const count = examplesOf(view, wand?.id, gesture);
        return (
          <button
            key={gesture}
            type="button"
            aria-pressed={gesture === chosen}
            onClick={() => choose(gesture)}
          >
            <Glyph points={pathOf(view, gesture)} />
            <span className="clipped">{gestureName(words, gesture)}</span>
            <span
              className="taught"
              role="img"
              aria-label={say("practice.examples", { count, of: MOST_EXAMPLES })}
            >
              {PLACES.map((place) => (
                <i key={place} data-filled={place < count} />
              ))}
            </span>
          </button>
        );
      })}
    </div>
  );
}

interface PracticeProps {
  gadget?: Device;
  /** The gesture to begin with. */
  first?: string;
  back(): void;
}

/** Teaches a wand the game's gestures, and scores each try without making a move. With no gadget, it is the phone's. */
export function Practice({ gadget, first, back }: PracticeProps) {
  const { view, words } = useTable();
  const { seat, handling, tell, command } = useSenders();
  const feels = useStore(motionState) === "on";
  const [chosen, setChosen] = useState(first ?? gesturesOf(view)[0]);
  const [tried, setTried] = useState<WorldNode>();
  const [wand, sender, device] = [gadget ?? phoneOf(view), gadget ? handling(gadget) : seat, gadget?.id];
  const moves = gadget ? gadget.present : feels;
  const learning = textOf(wand?.readings, "learning");
  const count = chosen ? examplesOf(view, wand?.id, chosen) : 0;
  const [taught, setTaught] = useState(false);

  useRepeated(sender, { device, practice: true }, PRACTICE_EVERY_MS, { device, learn: "", practice: false });
  useEffect(() => {
    practising.set(device === undefined ? "phone" : "gadget");
    return () => practising.set(undefined);
  }, [device]);
  useRisen(wand ? [wand] : [], "tries", (readings) => {
    setTried(readings);
    setTaught(false);
  });
  useChange(`${learning ?? ""} ${wand?.readings?.tries}`, (now, before) => {
    const [[isLearning, tries], [wasLearning, triesBefore]] = [now.split(" "), before.split(" ")];
    if (wasLearning && !isLearning && tries !== triesBefore) setTaught(true);
  });

  function choose(gesture: string) {
    setChosen(gesture);
    setTried(undefined);
    setTaught(false);
    if (learning) void tell(sender, { device, learn: "" });
  }

  function forget() {
    if (!chosen || !sender) return;
    if (!gadget) forgetExamples(sender.game, chosen);
    choose(chosen);
    void command(sender, { command: "forget_gesture", gesture: chosen, device });
  }

  function advice(): string {
    const named = (gesture = "") => ({ gesture: gestureName(words, gesture) });
    const drawn = textOf(tried, "gesture");
    if (learning) return say("practice.learning", named(learning));
    if (taught) return say("practice.taught");
    if (drawn) return say("score.gesture", { ...named(drawn), score: numberOf(tried, "quality") ?? 0 });
    if (tried) return say("practice.missed");
    if (!moves) return gadget ? say("gadget.away") : say("pad.trace", named(chosen));
    return say(count > 0 ? "practice.try" : "practice.untaught", named(chosen));
  }

  return (
    <div className="wand-practice">
      <header className="row">
        <IconButton icon={ArrowLeft} label={words.client.say("back")} autoFocus onClick={back} />
        <h3 className="grow clipped">{gadget ? words.device(gadget.label) : say("practice.title")}</h3>
      </header>
      {chosen && <GesturePicker {...{ wand, chosen, choose }} />}
      {chosen && (
        <Pad
          guide={pathOf(view, learning ?? chosen)}
          shape={learning ? [] : pointsIn(textOf(tried, "shape"))}
          advice={advice()}
          onStroke={gadget || learning ? undefined : (stroke) => tell(sender, { stroke, practice: true })}
        />
      )}
      <div className="practice-controls">
        {chosen && <Meter label={say("practice.score")} score={numberOf(tried, "quality")} />}
        {moves && <Meter label={say("practice.force")} score={numberOf(tried, "force")} />}
        {!gadget && <MotionOffer part="wand" />}
        {!gadget && <Silence />}
        {chosen && moves && (
          <div className="row">
            <Button icon={Eraser} disabled={count === 0} onClick={forget}>
              {say("practice.forget")}
            </Button>
            <Button
              className="grow"
              look={learning ? "plain" : "primary"}
              icon={learning ? undefined : GraduationCap}
              onClick={() => tell(sender, { device, learn: learning ? "" : chosen, practice: true })}
            >
              {learning
                ? words.client.say("cancel")
                : say(count > 0 ? "practice.teach_more" : "practice.teach")}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
