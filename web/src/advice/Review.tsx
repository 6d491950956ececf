// The cards that cost the most points in the last deal. It stays as it is while the next one is played.
import { ArrowRight, Sparkles } from "lucide-react";
import { askJson, tablePath } from "../host/http";
import { PictureView } from "../pictures/PictureView";
import { useGameArt } from "../pictures/useGameArt";
import { isVerdict } from "../play/Scoreboard";
import { useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import { Button } from "../ui/controls";
import { describeFailure } from "../ui/toasts";
import { useLoaded } from "../ui/useLoaded";
import { promptOf } from "../world/people";
import type { WorldNode } from "../world/tree";
import { say } from "./texts";
import "./review.css";

export interface Slip {
  seat: number;
  trick: number;
  before: string[];
  played: string;
  better: string;
  points: number;
}

interface Reviewed {
  /** Whose cards these are: the asker's side's, or everyone's. */
  whose: "side" | "all";
  labels: WorldNode[];
  slips: Slip[];
}

function Cards({ part, caption, faces }: { part: string; caption: string; faces: string[] }) {
  const { view, words } = useTable();
  const art = useGameArt(view, words);
  return (
    <figure data-part={part}>
      <div>
        {faces.map((face) => (
          <div key={face} className="card-picture" role="img" aria-label={words.card(face)}>
            <PictureView picture={art.face(face)} />
          </div>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function SlipView({ seat, trick, before, played, better, points }: Slip) {
  const { words } = useTable();
  const follows = before.length > 0;
  return (
    <li className="slip">
      <h3>
        <span className="clipped">
          {say("review.trick", { number: trick })} · {words.seat(seat)}
        </span>
        <strong>{say(points === 1 ? "review.point" : "review.points", { count: points })}</strong>
      </h3>
      <div className="slip-cards">
        {follows && <Cards part="before" caption={say("review.before")} faces={before} />}
        <Cards part="played" caption={say(follows ? "review.played" : "review.led")} faces={[played]} />
        <ArrowRight aria-hidden />
        <Cards part="better" caption={say("review.better")} faces={[better]} />
      </div>
    </li>
  );
}

function Findings({ whose, labels, slips }: Reviewed) {
  const { words } = useTable();
  const posted = labels.filter((label) => !isVerdict(label)).map((label) => words.node(label));
  if (slips.length === 0)
    return (
      <p className="review-praise">
        <Sparkles aria-hidden />
        {say(`review.none.${whose}`)}
      </p>
    );
  return (
    <>
      <p>
        <strong className="review-posted">
          <Signs text={posted.join(" · ")} />
        </strong>
        {say(`review.${whose}`)}
      </p>
      <ol className="slips">
        {slips.map((slip) => (
          <SlipView key={slip.played + slip.trick} {...slip} />
        ))}
      </ol>
      <p className="soft">{say("review.honest")}</p>
    </>
  );
}

export default function Review() {
  const { code, view, words, voice, open } = useTable();
  const { value, error } = useLoaded(code, async (): Promise<Reviewed> => {
    const token = view.seat === null ? undefined : voice?.address.token;
    const found = await askJson<Reviewed>(tablePath(code, "review"), { token });
    return { ...found, whose: token ? "side" : "all" };
  });
  const waitedFor = view.actions.length > 0 && promptOf(view)?.name !== "result";
  return (
    <>
      {value ? (
        <Findings {...value} />
      ) : (
        <p className="soft centred" role="status">
          {error ? describeFailure(words.client, error) : say("review.waiting")}
        </p>
      )}
      {waitedFor && (
        <Button look="primary" className="review-return" onClick={() => open()}>
          {say("review.your_turn")}
        </Button>
      )}
    </>
  );
}
