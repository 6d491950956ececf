import { PencilRuler, RotateCcw, Settings2, Users } from "lucide-react";
import { type CSSProperties, useState } from "react";
import { cardArt } from "../cards/art";
import { lastGathering } from "../device/matches";
import { useSettings } from "../device/settings";
import { useStore } from "../device/store";
import { ask, fetchGames, type Game, Refusal, tablePath } from "../host/http";
import { Settings } from "../panels/Settings";
import { CODE_LENGTH, navigate } from "../routes";
import { useGameTexts, useTexts } from "../texts/loading";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { describeFailure } from "../ui/toasts";
import { useLoaded } from "../ui/useLoaded";
import { CodeField } from "./CodeField";
import { NewTable } from "./NewTable";
import { openTable, playAtOnce } from "./opening";
import { PastMatches } from "./PastMatches";
import "./home.css";

const SHOWN_OFF = ["10C", "JD", "QS", "KH", "AS"];

function Masthead() {
  const { say } = useTexts();
  const art = cardArt(useSettings().fourColours);
  return (
    <header className="masthead">
      <div className="masthead-fan">
        {SHOWN_OFF.map((face, index) => (
          <img key={face} src={art.url(face)} alt="" style={{ "--place": index - 2 } as CSSProperties} />
        ))}
      </div>
      <h1>Feltwork</h1>
      <p>{say("home.motto")}</p>
    </header>
  );
}

function JoinByCode() {
  const { say } = useTexts();
  const [code, setCode] = useState("");

  async function join() {
    await ask(tablePath(code, "view"));
    navigate(`/t/${code}`);
  }

  return (
    <Form className="row" submit={join}>
      <CodeField value={code} onChange={setCode} />
      <Button type="submit" look={code.length === CODE_LENGTH ? "primary" : "plain"}>
        {say("home.join")}
      </Button>
    </Form>
  );
}

function GameCard({ game }: { game: Game }) {
  const client = useTexts();
  const { say } = client;
  const texts = useGameTexts(game.id);
  const last = useStore(lastGathering);
  const [opening, setOpening] = useState<"create.open" | "home.alone">();
  const { min, max } = game.seats;
  const play = () =>
    playAtOnce(game, client).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.body.error !== "key_needed") throw error;
      setOpening("create.open");
    });
  if (!texts) return null;
  return (
    <section className="paper stack game-card" aria-label={texts.say("name")}>
      <div>
        <header className="row">
          <h2 className="grow">{texts.say("name")}</h2>
          <span className="soft row game-seats">
            <Users role="img" aria-hidden={false} aria-label={say("players.title")} />
            {min < max ? `${min}–${max}` : max}
          </span>
        </header>
        <p className="soft">{texts.say("about")}</p>
      </div>
      <div className="game-card-buttons">
        {game.page && (
          <Form className="at-once" submit={play}>
            <Button type="submit" look="primary">
              {say("home.now")}
            </Button>
          </Form>
        )}
        <Button look={game.page ? "plain" : "primary"} onClick={() => setOpening("create.open")}>
          {say("create.open")}
        </Button>
        {!game.page && <Button onClick={() => setOpening("home.alone")}>{say("home.alone")}</Button>}
        {last?.setup.game === game.id && (
          <Form submit={() => openTable(last)}>
            <Button type="submit" icon={RotateCcw}>
              <span className="again">
                {say("home.again")}{" "}
                <span className="soft clipped">{client.list(last.setup.names?.filter(Boolean) ?? [])}</span>
              </span>
            </Button>
          </Form>
        )}
      </div>
      {opening && (
        <Dialog title={say(opening)} onClose={() => setOpening(undefined)}>
          <NewTable game={game} texts={texts} alone={opening === "home.alone"} />
        </Dialog>
      )}
    </section>
  );
}

export default function HomePage() {
  const texts = useTexts();
  const games = useLoaded("games", fetchGames);
  const [setting, setSetting] = useState(false);
  return (
    <main className="home">
      <div className="home-corner">
        <IconButton icon={Settings2} label={texts.say("settings.title")} onClick={() => setSetting(true)} />
      </div>
      <Masthead />
      <div className="stack">
        <JoinByCode />
        {games.value?.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
        {games.error !== undefined && <p className="centred">{describeFailure(texts, games.error)}</p>}
        <a className="button" href="/studio">
          <PencilRuler aria-hidden />
          {texts.say("home.studio")}
        </a>
        <PastMatches />
      </div>
      {setting && (
        <Dialog title={texts.say("settings.title")} onClose={() => setSetting(false)}>
          <Settings />
        </Dialog>
      )}
    </main>
  );
}
