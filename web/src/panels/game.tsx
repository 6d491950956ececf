// Panels about the game that is being played.
import { cardArt } from "../cards/art";
import { setupOf } from "../device/matches";
import { useSettings } from "../device/settings";
import { fetchGames } from "../host/http";
import { Choices } from "../play/Choices";
import type { Selection } from "../play/grouping";
import { linesOf, Sheet } from "../sheet/Sheet";
import { useTable } from "../table/context";
import { useLoaded } from "../ui/useLoaded";
import { childrenOf } from "../world/tree";
import type { Action } from "../world/view";
import { lastTrickOf } from "../world/zones";
import { HouseRulesFields } from "./HouseRulesFields";

export function ScoreSheet() {
  const { view, words } = useTable();
  return (
    <>
      <Sheet view={view} words={words} />
      <p className="soft centred">
        {words.client.say(linesOf(view).length > 0 ? "sheet.hint" : "sheet.empty")}
      </p>
    </>
  );
}

export function LastTrick() {
  const { view, words } = useTable();
  const art = cardArt(useSettings().fourColours);
  const cards = lastTrickOf(view);
  if (cards.length === 0) return <p className="soft centred">{words.client.say("last_trick.none")}</p>;
  return (
    <ol className="last-trick">
      {cards.map(({ id, face = "", by }) => (
        <li key={id}>
          <img src={art.url(face)} alt={words.card(face)} />
          <p className="soft clipped">{words.value("seat", by)}</p>
        </li>
      ))}
    </ol>
  );
}

export function Rules() {
  const { game } = useTable().words;
  return game.rules.map(({ title, paragraphs }) => (
    <section key={title} className="rules" lang={game.language}>
      <h3>{title}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </section>
  ));
}

export function TableRules() {
  const { view, words, owner, command } = useTable();
  const setup = setupOf(view);
  const game = useLoaded("games", fetchGames).value?.find(({ id }) => id === setup.game);
  if (!game) return null;
  return (
    <>
      {!owner && <p className="soft">{words.client.say("house.owner_only")}</p>}
      <HouseRulesFields
        game={game}
        texts={words.game}
        rules={setup}
        locked={{ options: !owner || view.status !== "waiting", timing: !owner }}
        onChange={(change) => command(owner, { command: "configure", ...change })}
      />
    </>
  );
}

export function Asides() {
  const { view, words, act, open } = useTable();
  // A correction starts from what the table has posted.
  const posted: Selection = Object.assign({}, ...childrenOf(view.world.game, "label"));

  function choose(action: Action) {
    act(action);
    open();
  }

  if (view.asides.length === 0) return <p className="soft centred">{words.client.say("asides.none")}</p>;
  return <Choices actions={view.asides} initial={posted} onChoose={choose} />;
}
