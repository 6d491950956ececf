import { ChevronLeft, ChevronRight, FastForward, Pause, Play } from "lucide-react";
import { IconButton } from "../../ui/controls";
import { inGraph, useBench } from "../bench/context";
import { say } from "../texts";

/** Steps back and forth through the practice match, and says where the rules stand. */
export function Transport() {
  const { practice, go } = useBench();
  const { at, length, over, running, position, seek, step, rush, run } = practice;
  const stack = position?.stack ?? [];
  const innermost = stack.at(-1);
  const ended = over && at === length;
  return (
    <section className="transport-bar" aria-label={say("time.title")}>
      <div className="row">
        <IconButton
          icon={running ? Pause : Play}
          label={say(running ? "time.pause" : "time.run")}
          onClick={() => run(!running)}
        />
        <IconButton
          icon={ChevronLeft}
          label={say("time.back")}
          disabled={at === 0}
          onClick={() => seek(at - 1)}
        />
        <input
          className="grow"
          type="range"
          aria-label={say("time.position")}
          max={length}
          value={at}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <IconButton icon={ChevronRight} label={say("time.forward")} disabled={ended} onClick={step} />
        <IconButton icon={FastForward} label={say("time.rush")} disabled={ended} onClick={rush} />
      </div>
      <div className="row transport-where">
        <output>{say("time.move", { at, length })}</output>
        {innermost && (
          <button
            type="button"
            title={say("time.show")}
            onClick={() =>
              go(
                inGraph(
                  innermost,
                  stack.slice(0, -1).map(({ flow }) => flow),
                ),
              )
            }
          >
            <span className="lamp" />
            <span className="clipped">
              {innermost.flow} › {innermost.node}
            </span>
          </button>
        )}
      </div>
    </section>
  );
}
