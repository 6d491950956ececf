import {
  BookOpen,
  Code,
  Dices,
  FlaskConical,
  LayoutDashboard,
  ListTree,
  SlidersHorizontal,
  Workflow,
} from "lucide-react";
import { type ComponentType, useCallback, useEffect, useMemo, useState } from "react";
import { useStore } from "../../device/store";
import { Guard } from "../../ui/Guard";
import type { Reference } from "../api";
import { CodePane } from "../code/CodePane";
import { ReferencePane } from "../code/ReferencePane";
import { MAIN_FILE } from "../draft/folder";
import { History } from "../draft/History";
import type { Draft } from "../draft/shelf";
import { useKeeping } from "../draft/useKeeping";
import { GamePane } from "../forms/GamePane";
import { FlowPane } from "../graph/FlowPane";
import { LayoutPane } from "../layout/LayoutPane";
import { PracticePane } from "../practice/PracticePane";
import { TreePane } from "../practice/TreePane";
import { usePractice } from "../practice/usePractice";
import { outlineOf } from "../rules/outline";
import { say } from "../texts";
import { TrialPane } from "../trial/TrialPane";
import { BenchContext, type Place, type SideTab, type Tab } from "./context";
import { Problems } from "./Problems";
import { Rail } from "./Rail";
import { Tabs } from "./Tabs";
import { useCheck } from "./useCheck";
import "./bench.css";

const TABS = {
  flow: Workflow,
  code: Code,
  table: LayoutDashboard,
  game: SlidersHorizontal,
  trial: FlaskConical,
};
const SIDE_TABS = { practice: Dices, tree: ListTree, reference: BookOpen };

const EDITORS: Partial<Record<Tab, ComponentType>> = {
  flow: FlowPane,
  code: CodePane,
  table: LayoutPane,
  game: GamePane,
};

const FIRST_PLACE: Place = {
  tab: "flow",
  side: "practice",
  front: "editor",
  file: MAIN_FILE,
  flows: [],
  nodes: [],
};

/** Undo and redo work wherever the focus is, but for dialogs and fields whose text is not yet in the draft. */
function useUndoKeys(history: History): void {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      // On a Greek keyboard the key's letter is not Z.
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.slice(3).toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return;
      if (event.target instanceof Element && event.target.closest("dialog, .cm-panel, [data-own-undo=true]"))
        return;
      event.preventDefault();
      if (letter === "y" || event.shiftKey) history.redo();
      else history.undo();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [history]);
}

interface WorkbenchProps {
  draft: Draft;
  reference: Reference;
  onLeave(): void;
}

/** An editor on the left and the practice table on the right, over one draft. */
export function Workbench({ draft, reference, onLeave }: WorkbenchProps) {
  const [history] = useState(() => new History(draft.folder));
  const { folder } = useStore(history.store);
  const keeping = useKeeping(draft, history);
  const outline = useMemo(() => outlineOf(folder.files), [folder.files]);
  const check = useCheck(folder);
  const practice = usePractice(check.sound);
  const [place, setPlace] = useState(FIRST_PLACE);
  const go = useCallback((change: Partial<Place>) => setPlace((old) => ({ ...old, ...change })), []);
  useUndoKeys(history);
  const Editor = EDITORS[place.tab];
  const mishap = <p className="pane-note">{say("bench.mishap")}</p>;

  return (
    <BenchContext.Provider value={{ history, folder, outline, reference, check, practice, place, go }}>
      <div className="studio bench" data-front={place.front}>
        <Rail {...{ keeping, onLeave }}>
          <Tabs<Tab>
            label={say("tabs.editors")}
            icons={TABS}
            value={place.tab}
            onChange={(tab) => go({ tab, front: "editor" })}
          />
        </Rail>
        <div className="side-tabs">
          <Tabs<SideTab>
            label={say("tabs.side")}
            icons={SIDE_TABS}
            value={place.side}
            onChange={(side) => go({ side, front: "side" })}
          />
        </div>
        <section className="bench-editor" aria-label={say(`tab.${place.tab}`)}>
          <Guard key={place.tab} fallback={mishap}>
            {Editor && <Editor />}
          </Guard>
          {/* It stays, so that its report is still there after a look at what it found. */}
          <TrialPane hidden={place.tab !== "trial"} />
          <Problems />
        </section>
        <aside className="bench-side" aria-label={say(`tab.${place.side}`)}>
          <Guard key={place.side} fallback={mishap}>
            {place.side === "practice" && <PracticePane />}
            {place.side === "tree" && <TreePane />}
            {place.side === "reference" && <ReferencePane />}
          </Guard>
        </aside>
      </div>
    </BenchContext.Provider>
  );
}
