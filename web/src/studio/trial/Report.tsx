import { CircleCheck, Dices } from "lucide-react";
import { Button } from "../../ui/controls";
import type { Seating, Trial, TrialFault } from "../api";
import { inGraph, useBench } from "../bench/context";
import { ProblemLink } from "../bench/Problems";
import { seatName } from "../practice/PracticePane";
import { figure, say } from "../texts";

function Wins({ matches, wins, draws }: Trial) {
  const rows = [
    ...wins.map((count, seat) => ({ name: seatName(seat), count })),
    ...(draws > 0 ? [{ name: say("trial.draws"), count: draws }] : []),
  ];
  const most = Math.max(1, ...rows.map(({ count }) => count));
  return (
    <section className="form-sheet paper" aria-label={say("trial.wins")}>
      <h2>{say("trial.wins")}</h2>
      <ul className="bars">
        {rows.map(({ name, count }) => (
          <li key={name}>
            <span>{name}</span>
            <span className="bar" style={{ width: `${(100 * count) / most}%` }} />
            <strong>
              {figure(count / Math.max(1, matches), { style: "percent", minimumFractionDigits: 1 })}
            </strong>
          </li>
        ))}
      </ul>
      {wins.reduce((sum, count) => sum + count, draws) > matches && (
        <p className="soft">{say("trial.shared")}</p>
      )}
    </section>
  );
}

function Lengths({ min, median, max, histogram }: Trial["lengths"]) {
  const most = Math.max(1, ...histogram.map(({ count }) => count));
  return (
    <section className="form-sheet paper" aria-label={say("trial.lengths")}>
      <h2>{say("trial.lengths")}</h2>
      <p className="soft">
        {min === max
          ? say("trial.constant", { count: figure(min) })
          : say("trial.spread", { min: figure(min), median: figure(median), max: figure(max) })}
      </p>
      <div hidden={min === max}>
        <div className="histogram">
          {histogram.map((bin) => (
            <span
              key={bin.from}
              role="img"
              title={say("trial.bin", bin)}
              aria-label={say("trial.bin", bin)}
              style={{ height: `${(100 * bin.count) / most}%` }}
            />
          ))}
        </div>
        <div className="histogram-axis soft" aria-hidden>
          <span>{histogram[0]?.from}</span>
          <span>{histogram.at(-1)?.to}</span>
        </div>
      </div>
    </section>
  );
}

function AllWell({ children }: { children: string }) {
  return (
    <p className="row">
      <CircleCheck className="problem-sign" aria-hidden />
      {children}
    </p>
  );
}

export function Report({ trial, seating, stale }: { trial: Trial; seating: Seating; stale: boolean }) {
  const { practice, go } = useBench();
  const { matches, moves, seconds, faults, unreached } = trial;

  function watch({ seed, moves }: TrialFault) {
    practice.replay(seating, seed, moves);
    go({ side: "practice", front: "side" });
  }

  return (
    <div className="report">
      <p className="report-summary" role="status">
        {say("trial.summary", {
          matches: figure(matches),
          moves: figure(moves),
          seconds: figure(seconds, { maximumFractionDigits: 2 }),
        })}{" "}
        {stale && <strong>{say("trial.stale")}</strong>}
      </p>
      <Wins {...trial} />
      <Lengths {...trial.lengths} />
      <section className="form-sheet paper" aria-label={say("trial.faults")} data-urgent={faults.length > 0}>
        <h2>{say("trial.faults")}</h2>
        {faults.length === 0 && <AllWell>{say("trial.no_faults")}</AllWell>}
        {faults.map((fault) => (
          <div key={JSON.stringify(fault.problem)}>
            <ProblemLink problem={fault.problem} />
            <div className="row">
              <span className="soft grow">{say("trial.times", { count: figure(fault.count) })}</span>
              <Button icon={Dices} onClick={() => watch(fault)}>
                {say("trial.watch")}
              </Button>
            </div>
          </div>
        ))}
      </section>
      <section className="form-sheet paper" aria-label={say("trial.unreached")}>
        <h2>{say("trial.unreached")}</h2>
        {unreached.length === 0 && <AllWell>{say("trial.all_reached")}</AllWell>}
        <div className="chips">
          {unreached.map((name) => (
            <button
              key={`${name.flow} ${name.node}`}
              type="button"
              className="chip"
              onClick={() => go(inGraph(name))}
            >
              {name.flow} › {name.node}
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}
