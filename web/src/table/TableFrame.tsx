import { WifiOff } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { ownCamera } from "../device/camera";
import { addKeys, holdsAny, inheritKeys, type Keys } from "../device/keys";
import { rememberMatch } from "../device/matches";
import { useStore } from "../device/store";
import { useWakeLock } from "../device/waking";
import { Refusal } from "../host/http";
import { navigate } from "../routes";
import type { Feed } from "../session/feed";
import { type Session, useSession } from "../session/useSession";
import { useGameTexts, useTexts } from "../texts/loading";
import type { Texts } from "../texts/texts";
import { Words } from "../texts/words";
import { DeadEnd } from "../ui/CardPage";
import { describeFailure, toast } from "../ui/toasts";
import { useChange } from "../ui/useChange";
import { promptOf } from "../world/people";
import { textOf } from "../world/tree";
import type { Action, View } from "../world/view";
import { Announcer } from "./Announcer";
import { type Panel, type Table, TableContext } from "./context";
import { DeviceHooks } from "./DeviceHooks";
import { filesOf } from "./files";

const Panels = lazy(() => import("../panels/Panels"));
const OwnCamera = lazy(() => import("../station/OwnCamera"));
const RulesNews = lazy(() => import("./RulesNews"));

interface FrameProps {
  code: string;
  keys: Keys;
  children: ReactNode;
}

/** A rematch is a new table with the same tokens; everyone is taken there, and let straight in. */
function useRematch(code: string, keys: Keys, view?: View): void {
  const [next, earlier = ""] = ["next", "earlier"].map((name) => textOf(view?.world.table, name));
  useLayoutEffect(() => inheritKeys(code, earlier.split(" ")), [code, earlier]);
  useEffect(() => {
    if (!next || !view) return;
    if (holdsAny(keys)) {
      rememberMatch(code, view);
      addKeys(next, keys);
    }
    navigate(location.pathname.replace(new RegExp(code, "i"), next), { replace: true });
  }, [code, keys, next, view]);
}

interface OpenTableProps {
  code: string;
  session: Session;
  feed: Feed;
  view: View;
  gameTexts: Texts;
  children: ReactNode;
}

function OpenTable({ code, session, feed, view, gameTexts, children }: OpenTableProps) {
  const texts = useTexts();
  const words = useMemo(() => new Words(texts, gameTexts, view), [texts, gameTexts, view]);
  const [panel, open] = useState<Panel>();
  const camera = useStore(ownCamera);
  const { offer, coming, fault } = view.world.table;

  function complain(error: unknown) {
    const reason = error instanceof Refusal && error.body.reason;
    toast(reason ? words.sentence(reason) : describeFailure(texts, error));
  }

  function act(action: Action) {
    if (promptOf(view)?.name !== "result") return void feed.act(action).catch(complain);
    // Everyone at this device has seen the result. Being late with it does no harm.
    for (const held of session.held) {
      if (held.view.actions.length > 0) held.feed.act(action).catch(() => undefined);
    }
  }

  const table: Table = {
    ...session,
    code,
    view,
    events: feed.events,
    words,
    fileUrl: filesOf(view),
    voice: view.seat === null ? (session.cover?.from.feed ?? session.owner) : feed,
    link: feed.link,
    now: () => feed.link.now(),
    act,
    command: (as, command) => void as?.command(command).catch(complain),
    panel,
    open,
  };

  useEffect(() => {
    document.title = `${gameTexts.say("name")} ${code} · Feltwork`;
    return () => {
      document.title = "Feltwork";
    };
  }, [gameTexts, code]);

  return (
    <TableContext.Provider value={table}>
      <Suspense>{children}</Suspense>
      <Suspense>{panel && <Panels key={panel} panel={panel} />}</Suspense>
      <Suspense>{(offer || coming || fault) && <RulesNews />}</Suspense>
      <Suspense>{(camera.watching || camera.shown) && <OwnCamera />}</Suspense>
      <DeviceHooks />
      <Announcer />
    </TableContext.Provider>
  );
}

/** Connects to a table with some keys, and shows its children once there is a view. */
export function TableFrame({ code, keys, children }: FrameProps) {
  const texts = useTexts();
  const { say } = texts;
  const session = useSession(code, keys);
  const { feed } = session;
  const view = feed?.view;
  // Kept while one feed gives way to another.
  const [rules, setRules] = useState<{ game?: string; edition?: string }>({});
  const [game, edition] = ["game", "edition"].map((name) => textOf(view?.world.table, name));
  if (view && (game !== rules.game || edition !== rules.edition)) setRules({ game, edition });
  const gameTexts = useGameTexts(rules.game, rules.edition);
  useRematch(code, keys, view);
  useWakeLock();
  useChange(feed?.delay, (reason) => reason && toast(describeFailure(texts, reason)));
  useChange(keys.seats.length, (count, before) => count < before && toast(say("seat.lost")));

  if (session.gone) return <DeadEnd reason={say("error.no_such_table")} />;
  return (
    <>
      {feed && view && gameTexts && (
        <OpenTable {...{ code, session, feed, view, gameTexts }}>{children}</OpenTable>
      )}
      {!session.online && (
        <p className="offline light row" role="alert">
          <WifiOff aria-hidden />
          {say("offline")}
        </p>
      )}
    </>
  );
}
