import { ArrowLeft, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useEffect, useState } from "react";
import { keysFor } from "../device/keys";
import { fetchHistory } from "../host/http";
import { Board } from "../play/Board";
import { Notices, Scoreboard } from "../play/Scoreboard";
import { isTold } from "../play/Story";
import { navigate } from "../routes";
import { Outcome } from "../sheet/Outcome";
import { useGameTexts, useTexts } from "../texts/loading";
import { Signs } from "../texts/Signs";
import { Words } from "../texts/words";
import { DeadEnd } from "../ui/CardPage";
import { IconButton } from "../ui/controls";
import { describeFailure } from "../ui/toasts";
import { useLoaded } from "../ui/useLoaded";
import { textOf } from "../world/tree";
import { momentsOf } from "./moments";
import "../table/table.css";
import "./replay.css";

const STEP_MS = 1_000;

interface TransportProps {
  at: number;
  last: number;
  caption: string;
  go(at: number): void;
}

function Transport({ at, last, caption, go }: TransportProps) {
  const { say } = useTexts();
  const [wanted, setWanted] = useState(false);
  const running = wanted && at < last;

  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => go(at + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [running, at, go]);

  function seek(to: number) {
    setWanted(false);
    go(to);
  }

  return (
    <section className="dock transport" aria-label={say("replay.title")}>
      <p className="centred clipped" aria-live="polite">
        <Signs text={caption} />
      </p>
      <div className="row">
        <IconButton
          icon={running ? Pause : Play}
          label={say(running ? "paused.pause" : "replay.run")}
          disabled={at === last}
          onClick={() => setWanted(!running)}
        />
        <input
          className="grow"
          type="range"
          aria-label={say("replay.position")}
          max={last}
          value={at}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <IconButton
          icon={ChevronLeft}
          label={say("replay.back")}
          disabled={at === 0}
          onClick={() => seek(at - 1)}
        />
        <IconButton
          icon={ChevronRight}
          label={say("replay.forward")}
          disabled={at === last}
          onClick={() => seek(at + 1)}
        />
      </div>
    </section>
  );
}

/** A match step by step, as this device's seat saw it. A shared device gets the spectator's view. */
export default function ReplayPage({ code }: { code: string }) {
  const texts = useTexts();
  const [at, go] = useState(0);
  const { value: moments, error } = useLoaded(code, async () => {
    const { seats } = keysFor(code);
    return momentsOf(await fetchHistory(code, seats.length === 1 ? seats[0] : undefined));
  });
  const moment = moments?.[at];
  const gameTexts = useGameTexts(textOf(moment?.view.world.table, "game"));

  if (error !== undefined) return <DeadEnd reason={describeFailure(texts, error)} />;
  if (moments?.length === 0) return <DeadEnd reason={texts.say("error.not_started")} />;
  if (!moments || !moment || !gameTexts) return null;

  const { view, events } = moment;
  const words = new Words(texts, gameTexts, view);
  const said = events.map((event) => words.event(event)).filter(Boolean);
  const dealt = events.some(({ kind }) => kind === "dealt");
  const news = isTold(view)
    ? texts.say("replay.step", { number: at + 1, count: moments.length })
    : said.join(" · ");
  const caption = dealt ? texts.say("replay.dealt") : news;
  const bar = (
    <>
      <header className="top-bar replay-bar">
        <IconButton icon={ArrowLeft} label={texts.say("home")} onClick={() => navigate("/")} />
        <Scoreboard view={view} words={words} />
      </header>
      <Notices view={view} words={words} />
    </>
  );
  const dock = <Transport at={at} last={moments.length - 1} caption={caption} go={go} />;
  return (
    <Board className="replay" mode="flat" viewpoint={view.seat ?? 0} {...{ view, events, words, bar, dock }}>
      <Outcome view={view} words={words} />
    </Board>
  );
}
