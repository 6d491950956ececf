import { lazy, Suspense, useMemo, useState } from "react";
import { useSettings } from "../../device/settings";
import Play from "../../play/Play";
import { Announcer } from "../../table/Announcer";
import { type Panel, type Table, TableContext } from "../../table/context";
import { useTexts } from "../../texts/loading";
import { Words } from "../../texts/words";
import { receiveView } from "../../world/view";
import type { Position } from "../api";
import { useBench } from "../bench/context";
import { addressOf } from "../draft/addresses";
import { textsOf } from "../rules/wording";

const Panels = lazy(() => import("../../panels/Panels"));

/** A position as a phone would show it, by the very components that a phone runs. */
export function PracticeTable({ position }: { position: Position }) {
  const { folder, check, practice } = useBench();
  const client = useTexts();
  const { language } = useSettings();
  const [panel, open] = useState<Panel>();
  const files = check.sound?.sources.files;
  const view = useMemo(() => receiveView(position.view), [position]);
  const words = useMemo(
    () => new Words(client, textsOf(files ?? {}, language), view),
    [client, files, language, view],
  );
  // An edit or a look from another seat brings the same events again, which must not be sounded again.
  const [heard, setHeard] = useState({ moment: practice.moment, events: position.view.events ?? [] });
  if (heard.moment !== practice.moment)
    setHeard({ moment: practice.moment, events: position.view.events ?? [] });

  const table: Table = {
    ...{ code: "", held: [], view, words, events: heard.events, panel, open },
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
