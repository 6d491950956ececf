import { FlaskConical } from "lucide-react";
import { useState } from "react";
import type { Level } from "../../host/http";
import { LevelField } from "../../panels/LevelField";
import { Button } from "../../ui/controls";
import { runTrial, type Seating, type Sources, type Trial } from "../api";
import { useBench } from "../bench/context";
import { hasErrors } from "../bench/useCheck";
import { randomText } from "../draft/shelf";
import { SeatingFields } from "../practice/SeatingFields";
import { explain, figure, say } from "../texts";
import { Report } from "./Report";
import "./trial.css";

const MATCHES = 1_000;

/** Has bots play the draft many times over. */
export function TrialPane({ hidden }: { hidden: boolean }) {
  const { check, practice } = useBench();
  const [level, setLevel] = useState<Level>("easy");
  const [playing, setPlaying] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [result, setResult] = useState<{ trial: Trial; seating: Seating; sources: Sources }>();
  const { seating } = practice;
  const sources = check.sound?.sources;
  const faulty = hasErrors(check.problems);
  if (hidden) return null;

  async function play() {
    if (!sources || !seating || playing) return;
    setPlaying(true);
    setFailure(undefined);
    try {
      const trial = await runTrial({ ...sources, ...seating, level, matches: MATCHES, seed: randomText() });
      setResult({ trial, seating, sources });
    } catch (error) {
      setFailure(explain(error));
    }
    setPlaying(false);
  }

  return (
    <div className="trial" aria-busy={playing}>
      <section className="form-sheet paper trial-setup">
        <h2>{say("trial.title")}</h2>
        <p className="soft">{say("trial.help")}</p>
        <Button
          look="primary"
          icon={FlaskConical}
          disabled={faulty || !sources || !check.fresh}
          onClick={play}
        >
          {playing ? say("trial.playing") : say("trial.play", { count: figure(MATCHES) })}
        </Button>
        <p className="objection" role="alert">
          {faulty ? say("trial.faulty") : failure}
        </p>
        <LevelField
          testing
          value={level}
          help={level === "strong" ? say("trial.strong") : undefined}
          onChange={setLevel}
        />
        <SeatingFields />
      </section>
      {result ? (
        <Report {...result} stale={result.sources !== sources} />
      ) : (
        <p className="trial-blank">{say("trial.blank")}</p>
      )}
    </div>
  );
}
