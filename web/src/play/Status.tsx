import { useState } from "react";
import { type Table, useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import { promptOf, seatsOf, voteOf } from "../world/people";
import { numberOf } from "../world/tree";
import type { TableEvent } from "../world/view";
import { Countdown } from "./Countdown";
import { isTold } from "./Story";
import "./status.css";

/** The latest things worth saying. They stay until there are newer ones, or a new deal. */
function useNews({ events, words }: Table): string {
  const [news, setNews] = useState<{ from?: TableEvent[]; worded: TableEvent[] }>({ worded: [] });
  if (news.from !== events) {
    const worded = events.filter((event) => words.event(event));
    const stale = worded.length > 0 || events.some(({ kind }) => kind === "dealt");
    setNews({ from: events, worded: stale ? worded.slice(-2) : news.worded });
  }
  return news.worded.map((event) => words.event(event)).join(" · ");
}

function headlineOf({ view, words, cover }: Table): string {
  const vote = voteOf(view);
  const prompt = promptOf(view);
  if (view.status === "over") return words.say("over.title");
  if (view.world.table.paused) return words.say("paused.title");
  if (vote) return words.say("vote.asked", { seat: vote.by });
  if (view.dealing) return words.say("dealing");
  if (cover?.next) return words.say("cover.pass", { seat: cover.next.seat });
  if (view.seat !== null && seatsOf(view)[view.seat]?.standIn) return words.say("stand_in.playing");
  if (!prompt || prompt.seats.length === 0) return "";
  if (view.actions.length > 0) return words.prompt();
  const others = prompt.seats.filter((seat) => seat !== view.seat);
  return others.length > 0 ? words.prompt(others[0]) : "";
}

/** What the table is waiting for, how long it will wait, and what has just happened. `step` takes the place of the first. */
export function Status({ step }: { step?: string }) {
  const table = useTable();
  const { view } = table;
  const asking = (promptOf(view)?.seats.length ?? 0) > 0 && !view.world.table.paused;
  const deadline = voteOf(view)?.deadline ?? (asking ? numberOf(view.world.table, "deadline") : undefined);
  const headline = step ?? headlineOf(table);
  const news = useNews(table);

  return (
    <div className="status">
      <div className="status-headline">
        <h2 aria-live="polite" data-said={headline !== ""}>
          <Signs text={headline} />
        </h2>
        {deadline !== undefined && headline && <Countdown deadline={deadline} />}
      </div>
      {!isTold(view) && (
        <p className={promptOf(view)?.name === "result" ? "status-news" : "status-news clipped"} aria-hidden>
          {news !== headline && <Signs text={news} />}
        </p>
      )}
    </div>
  );
}
