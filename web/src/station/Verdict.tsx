import { CircleCheck, Hourglass, type LucideIcon, MonitorPlay, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Trouble } from "../ar/sighting";
import type { Delay } from "../reader/useWeights";
import { hintsAmong } from "../real/hints";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { hasArena } from "../world/arena";
import { hasMovablePieces } from "../world/surface";
import type { Reading } from "./Reporter";
import type { Glimpse } from "./useSightings";

const ICONS = {
  good: CircleCheck,
  waiting: Hourglass,
  bad: TriangleAlert,
  shown: MonitorPlay,
} satisfies Record<string, LucideIcon>;

interface FindingProps {
  tone: keyof typeof ICONS;
  title: string;
  children?: ReactNode;
}

function Finding({ tone, title, children }: FindingProps) {
  const Icon = ICONS[tone];
  return (
    <div className="finding" data-tone={tone}>
      <Icon aria-hidden />
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}

function Findings({ reading: { hints, calibration, wants_picture } }: { reading: Reading }) {
  const { view } = useTable();
  const advice = say(hasMovablePieces(view) ? "eye.watching.pieces" : "calibrated.cards");
  const wrong = hintsAmong(hints);
  return (
    <>
      {calibration && !wrong.includes("knocked") && (
        <Finding tone="good" title={say("eye.watching")}>
          {hasArena(view) ? say("eye.watching.props") : `${say(`calibrated.${calibration.by}`)} ${advice}`}
        </Finding>
      )}
      {wants_picture && (
        <Finding tone="shown" title={say("picture.shown")}>
          {say("picture.shown.help")}
        </Finding>
      )}
      {wrong.map((hint) => (
        <Finding key={hint} tone={hint === "uncalibrated" ? "waiting" : "bad"} title={say(`hint.${hint}`)}>
          {say(`hint.${hint}.help`)}
        </Finding>
      ))}
    </>
  );
}

/** Why the camera does not run, and a way to ask for it again. */
export function Breakdown({ trouble, retry }: { trouble: Trouble; retry(): void }) {
  return (
    <>
      <div role="alert">
        <Finding tone="bad" title={say("trouble.title")}>
          {say(`trouble.${trouble}`)}
        </Finding>
      </div>
      <Button look="primary" onClick={retry}>
        {say("trouble.retry")}
      </Button>
    </>
  );
}

/** In words: whether the camera sees the table, and what to do if it does not. */
export function Verdict({ glimpse, delay }: { glimpse?: Glimpse; delay?: Delay }) {
  const { words } = useTable();
  return (
    <div className="stack" role="status">
      {!glimpse && <Finding tone="waiting" title={say("station.starting")} />}
      {glimpse && !glimpse.reading && <Finding tone="bad" title={words.client.say("offline")} />}
      {glimpse?.reading && <Findings reading={glimpse.reading} />}
      {delay && (
        <Finding tone={delay === "fetching" ? "waiting" : "bad"} title={say("reader.title")}>
          {say(`reader.${delay}`)}
        </Finding>
      )}
    </div>
  );
}
