import { lazy, Suspense, useMemo, useState } from "react";
import { useSettings } from "../../device/settings";
import Play from "../../play/Play";
import { Announcer } from "../../table/Announcer";
import { type Panel, type Table, TableContext } from "../../table/context";
import { useTexts } from "../../texts/loading";
import { Words } from "../../texts/words";
import { type Happening, withStory } from "../../world/story";
import { findAll, patchTree } from "../../world/tree";
import { receiveView, type View } from "../../world/view";
import type { Position } from "../api";
import { useBench } from "../bench/context";
import { addressOf } from "../draft/addresses";
import { textsOf } from "../rules/wording";

const Panels = lazy(() => import("../../panels/Panels"));

/** Seats go by their numbers here, as in the tree and in a trial, whoever plays them. */
function byNumber(view: View): View {
  const people = findAll(view.world.table, "seat").map(({ id }) => ({ id, occupant: "person" }));
  return { ...view, world: { ...view.world, table: patchTree(view.world.table, people) } };
}

/**
 * The latest events, and the story for as long as one seat watches one move follow another.
 * An edit or a look from another seat brings the same events again, which must not be sounded again.
 */
function useHeard(position: Position, moment: string) {
  const { events = [] } = position.view;
  const tell = (before?: Happening[]) => withStory(receiveView(position.view), before, events).story;
  const [heard, setHeard] = useState(() => ({
    position,
    moment,
    events,
    before: [] as Happening[] | undefined,
    story: tell(),
  }));
  if (heard.position !== position) {
    const moved = position.moves.length - heard.position.moves.length;
    const sameEyes = position.view.seat === heard.position.view.seat;
    const stays = heard.moment === moment;
    const before = sameEyes && moved === 1 ? heard.story : sameEyes && stays ? heard.before : [];
    setHeard({ position, moment, events: stays ? heard.events : events, before, story: tell(before) });
  }
  return heard;
}

/** A position as a phone would show it, by the very components that a phone runs. */
export function PracticeTable({ position }: { position: Position }) {
  const { folder, check, practice } = useBench();
  const client = useTexts();
  const { language } = useSettings();
  const [panel, open] = useState<Panel>();
  const files = check.sound?.sources.files;
  const { events, story } = useHeard(position, practice.moment);
  const view = useMemo(() => ({ ...byNumber(receiveView(position.view)), story }), [position, story]);
  const texts = useMemo(() => textsOf(files ?? {}, language), [files, language]);
  const words = useMemo(() => new Words(client, texts, view), [client, texts, view]);

  const table: Table = {
    ...{ code: "", held: [], view, words, events, panel, open },
    now: Date.now,
    act: practice.act,
    command: () => undefined,
    fileUrl: (path) => addressOf(folder, path),
  };
  return (
    <TableContext.Provider value={table}>
      <Play />
      <Suspense>{panel && <Panels key={panel} panel={panel} />}</Suspense>
      <Announcer />
    </TableContext.Provider>
  );
}
