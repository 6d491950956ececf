// Teaching the camera a deck: it asks for each of the game's cards in turn.
import { ArrowLeft, ArrowRight, Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { playSound } from "../device/sounds";
import { PictureView } from "../pictures/PictureView";
import { useGameArt } from "../pictures/useGameArt";
import type { LessonOrder, LessonReport } from "../reader/orders";
import { frenchFacesOf } from "../real/deck";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";

interface LessonProps {
  order: LessonOrder;
  /** What the worker last said, which may be about an earlier order. */
  report?: LessonReport;
  /** With no order, the lesson is over. */
  give(order?: LessonOrder): void;
}

function Asking({ face, report, give }: Omit<LessonProps, "order"> & { face: string }) {
  const { view, words } = useTable();
  const art = useGameArt(view, words);
  const faces = frenchFacesOf(view);
  const place = faces.indexOf(face);
  const [previous, next] = [faces[place - 1], faces[place + 1]];
  const { state = "waiting", twin } = report?.face === face ? report : {};

  useEffect(() => {
    if (state !== "taken") return;
    playSound("tick");
    give({ face: next });
  }, [state, next, give]);

  const told = state === "idle" || state === "taken" ? "waiting" : state;
  return (
    <>
      <div className="lesson-request">
        <PictureView picture={art.face(face)} />
        <div role="status">
          <p className="soft">{say("scan.count", { count: place + 1, of: faces.length })}</p>
          <h2>{say("lesson.show", { card: words.card(face) })}</h2>
          <p>{say(`lesson.${told}`, { card: twin && words.card(twin) })}</p>
        </div>
      </div>
      <progress className="lesson-progress" value={place} max={faces.length} aria-hidden />
      <div className="station-buttons">
        <Button icon={ArrowLeft} disabled={!previous} onClick={() => give({ face: previous })}>
          {words.client.say("back")}
        </Button>
        <Button icon={ArrowRight} onClick={() => give({ face: next })}>
          {say("lesson.skip")}
        </Button>
        <Button disabled={!twin} onClick={() => give({ face, insist: true })}>
          {say("lesson.insist")}
        </Button>
        <Button onClick={() => give({})}>{say("lesson.stop")}</Button>
      </div>
    </>
  );
}

/** Before the first card, and after the last. */
function Summary({ report, give, forget }: Omit<LessonProps, "order"> & { forget(): void }) {
  const { view, words } = useTable();
  const [forgetting, setForgetting] = useState(false);
  const faces = frenchFacesOf(view);
  const taught = report?.taught ?? [];
  const missing = faces.filter((face) => !taught.includes(face));
  const count = faces.length - missing.length;
  const begin = missing.length === 0 ? "again" : count > 0 ? "resume" : "start";

  function confirm() {
    forget();
    setForgetting(false);
  }

  if (forgetting) {
    return (
      <>
        <div role="alert">
          <h2>{say("lesson.forget.ask")}</h2>
          <p>{say("lesson.forget.help")}</p>
        </div>
        <div className="station-buttons">
          <Button autoFocus onClick={() => setForgetting(false)}>
            {words.client.say("cancel")}
          </Button>
          <Button look="primary" icon={Trash2} onClick={confirm}>
            {say("lesson.forget")}
          </Button>
        </div>
      </>
    );
  }
  return (
    <>
      <div role="status">
        <h2>{count > 0 ? say("lesson.count", { count, of: faces.length }) : say("lesson.title")}</h2>
        <p>{say(count > 0 ? "lesson.kept" : "lesson.help")}</p>
      </div>
      <div className="station-buttons">
        <Button
          look={count === 0 ? "primary" : "plain"}
          disabled={!report}
          onClick={() => give({ face: missing[0] ?? faces[0] })}
        >
          {say(`lesson.${begin}`)}
        </Button>
        {taught.length > 0 && (
          <Button icon={Trash2} onClick={() => setForgetting(true)}>
            {say("lesson.forget")}
          </Button>
        )}
        <Button look={count > 0 ? "primary" : "plain"} onClick={() => give()}>
          {count > 0 ? say("done") : words.client.say("cancel")}
        </Button>
      </div>
    </>
  );
}

export function DeckLesson({ order: { face }, ...lesson }: LessonProps & { forget(): void }) {
  return face ? <Asking face={face} {...lesson} /> : <Summary {...lesson} />;
}
