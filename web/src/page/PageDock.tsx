import { Flag, LayoutGrid, Share2 } from "lucide-react";
import { useState } from "react";
import { type Level, sendDrawing } from "../ink/levels";
import { say } from "../ink/texts";
import { Ways } from "../ink/Ways";
import { captionOf } from "../play/captions";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import type { PageDriver } from "./controls";
import { Sharing } from "./Sharing";
import { isShelved, Shelf } from "./Shelf";
import type { Sheet } from "./sheets";
import { Tilting } from "./Tilting";
import type { Marking } from "./useMarking";

interface PageDockProps {
  sheet: Sheet;
  title: string;
  locked: boolean;
  /** How many shapes should move but cannot. */
  stuck: number;
  driver?: PageDriver;
  marking: Marking;
}

/** Under the thumb: the ways to another drawing, the tilt, and the game's own buttons. */
export function PageDock({ sheet, title, locked, stuck, driver, marking: { step, setStep } }: PageDockProps) {
  const { code, view, words, voice, act } = useTable();
  const [panel, open] = useState<"levels" | "share">();
  const close = () => open(undefined);
  const send = (level: Level | Blob) => sendDrawing(code, voice?.address.token, level);
  const atHand = [...view.actions, ...view.asides].filter((action) => !isShelved(action));
  const isMarked = sheet.ball !== undefined && sheet.goal !== undefined;
  const atEase = stuck > 0 ? say("page.stuck", { count: stuck }) : words.prompt();
  const hint = step ? say(`mark.${step}`) : locked ? say("race.hint") : atEase;

  return (
    <section className="page-dock" aria-label={words.client.say("dock.title")} data-locked={locked}>
      <p className="page-hint centred" aria-live="polite" data-asking={step !== undefined}>
        {hint}
      </p>
      <div className="page-tools">
        <Ways deed={say("alive")} send={send} />
        <Button icon={LayoutGrid} onClick={() => open("levels")}>
          {say("levels.title")}
        </Button>
        <Button
          icon={Flag}
          aria-pressed={step !== undefined}
          onClick={() => setStep(step ? undefined : "ball")}
        >
          {say("mark.title")}
        </Button>
        <Button icon={Share2} onClick={() => open("share")}>
          {say("share.title")}
        </Button>
      </div>
      {driver && <Tilting driver={driver} />}
      <div className="page-actions">
        {step === "ball" && sheet.ball !== undefined && (
          <Button onClick={() => setStep("goal")}>{say("mark.keep_ball")}</Button>
        )}
        {step && <Button onClick={() => setStep(undefined)}>{words.client.say("cancel")}</Button>}
        {(step ? [] : atHand).map((action) => (
          <Button
            key={JSON.stringify({ ...action, prompt: 0 })}
            look={isMarked && !locked && action === atHand.at(-1) ? "primary" : "plain"}
            onClick={() => act(action)}
          >
            {captionOf(words, action)}
          </Button>
        ))}
        {!step && !isMarked && !locked && (
          <Button look="primary" onClick={() => setStep("ball")}>
            {say("mark.begin")}
          </Button>
        )}
      </div>
      {panel && (
        <Dialog title={say(`${panel}.title`)} onClose={close}>
          {panel === "levels" ? <Shelf {...{ send, close }} /> : <Sharing {...{ sheet, title }} />}
        </Dialog>
      )}
    </section>
  );
}
