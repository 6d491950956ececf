import { Cable, ScrollText, Tv, UserPlus, Wallpaper } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { startTable } from "../host/http";
import { useTable } from "../table/context";
import { TopBar } from "../table/TopBar";
import { Button, LONGEST_NAME, Switch } from "../ui/controls";
import { Form } from "../ui/Form";
import { hasArena } from "../world/arena";
import { involvesDevices, isDeviceWaiting } from "../world/devices";
import { hasRealCards, type Seat, seatsOf, type Team, teamsOf } from "../world/people";
import { canBeWatched, keepsScoreOnly } from "../world/surface";
import { RoundTable } from "./RoundTable";

const BotsLevel = lazy(() => import("./BotsLevel"));
const RealTools = lazy(() => import("../real/RealTools"));

function TeamName({ team, nickname = "" }: Team) {
  const { words, voice, command } = useTable();
  const [draft, setDraft] = useState<string>();

  function commit() {
    if (draft !== undefined && draft.trim() !== nickname)
      command(voice, { command: "name_team", team, name: draft.trim() });
    setDraft(undefined);
  }

  return (
    <label className="team-name grow" data-team={team}>
      <span className="team-dot" />
      <input
        className="input"
        aria-label={words.client.say("lobby.team_name", { number: team + 1 })}
        placeholder={words.defaultTeam(team)}
        value={draft ?? nickname}
        maxLength={LONGEST_NAME}
        readOnly={!voice}
        enterKeyHint="done"
        onChange={({ target }) => setDraft(target.value)}
        onBlur={commit}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
    </label>
  );
}

/** A player taps a free seat to move there. The owner, or a device with several seats, first picks whom to move. */
function Seating() {
  const { words, held, owner, command, open } = useTable();
  const [picked, setPicked] = useState<number>();
  const mover = held.find(({ seat }) => seat === picked) ?? held[0];

  function move(to: number) {
    if (owner && picked !== undefined) command(owner, { command: "swap", seat: picked, with: to });
    else command(mover?.feed, { command: "sit", seat: to });
    setPicked(undefined);
  }

  function tapFor({ seat, occupant }: Seat) {
    if (seat === picked) return () => setPicked(undefined);
    if (owner && picked !== undefined) return () => move(seat);
    if (!occupant) return mover ? () => move(seat) : () => open("addPlayer");
    const movable = owner || (held.length > 1 && held.some((own) => own.seat === seat));
    return movable ? () => setPicked(seat) : undefined;
  }

  let hint = owner ? "lobby.hint.owner" : "lobby.hint.guest";
  if (picked !== undefined) hint = "lobby.hint.picked";
  return (
    <section className="seating">
      <RoundTable picked={picked} tapFor={tapFor} />
      <p className="soft centred" aria-live="polite">
        {words.say(hint, { seat: picked })}
      </p>
    </section>
  );
}

/** At a table of real cards, someone who is not there has theirs scanned, and plays on screen. */
function Whereabouts() {
  const { view, words, held, command } = useTable();
  const remote = held.every(({ seat }) => seatsOf(view)[seat]?.remote);
  function set(elsewhere: boolean) {
    for (const { seat, feed } of held) command(feed, { command: "set_remote", seat, remote: elsewhere });
  }
  return <Switch label={words.client.say("lobby.remote")} value={remote} onChange={set} />;
}

export function Lobby() {
  const { code, view, words, held, owner, voice, open } = useTable();
  const { say } = words.client;
  const teams = teamsOf(view);
  const real = hasRealCards(view);
  const empty = seatsOf(view).filter(({ occupant }) => !occupant).length;
  const scoreOnly = keepsScoreOnly(view);
  const bots = scoreOnly ? 0 : empty;
  const scanned =
    real && !scoreOnly && seatsOf(view).some((seat) => seat.remote || seat.occupant !== "person");

  return (
    <div className="lobby" data-real={real}>
      <TopBar>
        <h1 className="grow clipped">{words.game.say("name")}</h1>
      </TopBar>
      <main>
        <Seating />
        <section className="stack">
          {teams.length > 0 && (
            <div className="row">
              {teams.map((team) => (
                <TeamName key={team.team} {...team} />
              ))}
            </div>
          )}
          {((real && !scoreOnly) || hasArena(view)) && held.length > 0 && <Whereabouts />}
          <div className="lobby-tools">
            <Suspense>{owner && canBeWatched(view) && <RealTools />}</Suspense>
            {(!real || held.length === 0) && (
              <Button icon={UserPlus} disabled={empty === 0} onClick={() => open("addPlayer")}>
                {say(held.length > 0 ? "players.add" : "join.sit")}
              </Button>
            )}
            <Button icon={ScrollText} onClick={() => open("houseRules")}>
              {say("house.title")}
            </Button>
            <Suspense>{owner && bots > 0 && !hasArena(view) && <BotsLevel />}</Suspense>
            <a className="button" href={`/t/${code}/screen`} target="_blank" rel="noreferrer">
              <Tv aria-hidden />
              {say("screen.title")}
            </a>
            {!real && (
              <Button icon={Wallpaper} onClick={() => open("mat")}>
                {say("mat.title")}
              </Button>
            )}
            {((owner && !real) || (voice && involvesDevices(view))) && (
              <Button
                icon={Cable}
                data-marked={owner && isDeviceWaiting(view)}
                onClick={() => open("devices")}
              >
                {say("devices.title")}
              </Button>
            )}
          </div>
          {scanned && <p className="soft centred">{words.say("lobby.scanned")}</p>}
          {owner ? (
            <Form className="stack lobby-start" submit={() => startTable(code, owner.address.token)}>
              <Button type="submit" look="primary">
                {say(["lobby.start", "lobby.start_one_bot"][bots] ?? "lobby.start_bots", { count: bots })}
              </Button>
            </Form>
          ) : (
            <p className="lobby-wait">{say("lobby.waiting")}</p>
          )}
        </section>
      </main>
    </div>
  );
}
