// Panels about the game that is being played.

import { ReviewButton } from "../advice/ReviewButton";
import { setupOf } from "../device/matches";
import { fetchGames } from "../host/http";
import { PictureView } from "../pictures/PictureView";
import { useGameArt } from "../pictures/useGameArt";
import { Choices } from "../play/Choices";
import { postedIn } from "../play/grouping";
import { toldLines } from "../play/Story";
import { Sheet } from "../sheet/Sheet";
import { useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import { useLoaded } from "../ui/useLoaded";
import { isReckoned, linesOf } from "../world/scores";
import type { Action } from "../world/view";
import { lastTrickOf } from "../world/zones";
import { HouseRulesFields } from "./HouseRulesFields";
import { say } from "./texts";

export function ScoreSheet() {
  const { view, words } = useTable();
  const lines = linesOf(view);
  return (
    <>
      <Sheet view={view} words={words} />
      {lines.length === 0 && <p className="soft centred">{words.client.say("sheet.empty")}</p>}
      {lines.some(isReckoned) && <p className="soft centred">{words.client.say("sheet.hint")}</p>}
      <ReviewButton />
    </>
  );
}

export function LastTrick() {
  const { view, words } = useTable();
  const art = useGameArt(view, words);
  const cards = lastTrickOf(view);
  if (cards.length === 0) return <p className="soft centred">{words.client.say("last_trick.none")}</p>;
  return (
    <ol className="last-trick">
      {cards.map(({ id, face = "", by }) => (
        <li key={id}>
          <div className="card-picture" role="img" aria-label={words.card(face)}>
            <PictureView picture={art.face(face)} />
          </div>
          <p className="soft clipped">{words.value("seat", by)}</p>
        </li>
      ))}
    </ol>
  );
}

export function WholeStory() {
  const { view, words } = useTable();
  const lines = toldLines({ view, words }).reverse();
  if (lines.length === 0) return <p className="soft centred">{words.client.say("story.none")}</p>;
  return (
    <ol className="whole-story">
      {lines.map(({ serial, text }) => (
        <li key={serial}>
          <Signs text={text} />
        </li>
      ))}
    </ol>
  );
}

/** A longer guide to the cards comes after the rules, and not among them. */
const SHORT_GUIDE = 8;

function CardGuide({ faces }: { faces: string[] }) {
  const { view, words } = useTable();
  const art = useGameArt(view, words);
  if (faces.length === 0) return null;
  return (
    <ul className="card-guide">
      {faces.map((face) => (
        <li key={face} className="row">
          <div className="card-picture">
            <PictureView picture={art.face(face)} />
          </div>
          <p className="grow">
            <strong>{words.card(face)}</strong> {words.say(`help.card.${face}`)}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Rules() {
  const { view, words } = useTable();
  const { game, client, rules } = words;
  const faces = useGameArt(view, words).ownFaces.filter((face) => game.find(`help.card.${face}`));
  const [first, ...rest] = rules.map(({ title, paragraphs }) => (
    <section key={title} className="rules" lang={game.language}>
      <h3>{title}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </section>
  ));
  return (
    <>
      {first ?? <p className="soft centred">{game.find("about") ?? client.say("rules.none")}</p>}
      {faces.length <= SHORT_GUIDE && <CardGuide faces={faces} />}
      {rest}
      {faces.length > SHORT_GUIDE && <CardGuide faces={faces} />}
    </>
  );
}

export function TableRules() {
  const { view, words, owner, command } = useTable();
  const setup = setupOf(view);
  const game = useLoaded("games", fetchGames).value?.find(({ id }) => id === setup.game);
  if (!game) return null;
  return (
    <>
      {!owner && <p className="soft">{say("house.owner_only")}</p>}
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

  function choose(action: Action) {
    act(action);
    open();
  }

  if (view.asides.length === 0) return <p className="soft centred">{words.say("asides.none")}</p>;
  return <Choices actions={view.asides} initial={postedIn(view)} onChoose={choose} />;
}
