import { Trash2 } from "lucide-react";
import { forgetMatch, type Match, matches } from "../device/matches";
import { useStore } from "../device/store";
import { PageLink } from "../routes";
import { useGameTexts, useTexts } from "../texts/loading";
import { IconButton } from "../ui/controls";

function PastMatch({ code, game, created, status, people, scores }: Match) {
  const texts = useTexts();
  const name = useGameTexts(game)?.say("name");
  const when = new Date(created).toLocaleDateString(texts.language, {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  return (
    <li className="row past-match">
      <PageLink className="row grow" to={status === "over" ? `/t/${code}/replay` : `/t/${code}`}>
        <span className="grow">
          <span className="field-name clipped">{texts.list(people) || code}</span>
          <span className="soft clipped">
            {[name, when, status !== "waiting" && scores.join(" – ")].filter(Boolean).join(" · ")}
          </span>
        </span>
        <span className="past-match-verb">
          {texts.say(status === "over" ? "replay.title" : "matches.return")}
        </span>
      </PageLink>
      <IconButton icon={Trash2} label={texts.say("matches.forget")} onClick={() => forgetMatch(code)} />
    </li>
  );
}

export function PastMatches() {
  const { say } = useTexts();
  const past = useStore(matches);
  if (past.length === 0) return null;
  return (
    <section className="past-matches">
      <h3>{say("matches.title")}</h3>
      <ul>
        {past.map((match) => (
          <PastMatch key={match.code} {...match} />
        ))}
      </ul>
    </section>
  );
}
