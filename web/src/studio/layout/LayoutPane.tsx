import { Plus, Trash2, X } from "lucide-react";
import { useState } from "react";
import { Button, IconButton, Segmented } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { ElementGuide } from "../api";
import { useBench } from "../bench/context";
import { ProblemSign } from "../bench/Problems";
import { problemsIn } from "../bench/useCheck";
import { guideFor } from "../code/vocabulary";
import { BrokenNote } from "../forms/BrokenNote";
import { Children, ElementForm, newElement, titleOf } from "../forms/ElementForm";
import { seatCounts } from "../practice/SeatingFields";
import { addToGroup } from "../rules/declarations";
import { freeName, outlineOf } from "../rules/outline";
import { say } from "../texts";
import { keyOf, type XmlElement } from "../xml/document";
import { removeElement } from "../xml/splices";
import { Plan } from "./Plan";
import { liesOnTable } from "./places";
import "./layout.css";

const USUAL_SEATS = 4;
const COMMONEST_LAST = ["counter", "piece", "board", "deck", "zone"];
const NAMED = ["zone", "board", "piece", "model"];
/** The kinds that a game has one of, each made for all its seats or teams. */
const SINGLE = ["player", "team", "sheet", "arena"];
const LEADING = ["name", "arrange", "x", "y", "width", "height"];

/** Enough for a new object to be seen, clear of the usual piles in the middle. */
const FIRST_VALUES: Record<string, Record<string, string>> = {
  zone: { x: "0", y: "-100" },
  board: { x: "0", y: "0", width: "240", height: "240", columns: "3", rows: "3" },
  piece: { x: "100", y: "0" },
  body: { x: "0", y: "0" },
  player: { each: "seat", x: "0", y: "272" },
  sheet: { x: "205", y: "-205", width: "110", height: "140" },
  deck: { ranks: "2 3 4 5 6 7 8 9 10 J Q K A", suits: "S H D C" },
};

function ObjectInspector({ element }: { element: XmlElement }) {
  const { history, reference, go } = useBench();
  function remove() {
    history.edit((files) => removeElement(files, element));
    go({ object: undefined });
  }
  return (
    <section className="inspector light" aria-label={say("layout.inspector")}>
      <header className="inspector-head">
        <h2 className="grow clipped">{element.name}</h2>
        <IconButton icon={Trash2} label={say("form.remove", { name: titleOf(element) })} onClick={remove} />
        <IconButton icon={X} label={say("bench.deselect")} onClick={() => go({ object: undefined })} />
      </header>
      <p className="soft">{guideFor(reference, element.name)?.purpose}</p>
      <ElementForm element={element} leading={liesOnTable(element.name) ? LEADING : undefined} />
      <Children parent={element} />
    </section>
  );
}

function ObjectList() {
  const { outline, check, go } = useBench();
  return (
    <section className="inspector light" aria-label={say("layout.inspector")}>
      <header className="inspector-head">
        <h2>{say("layout.objects")}</h2>
      </header>
      <ul className="pick-list">
        {outline.objects.map((element) => {
          const [problem] = problemsIn(check, element);
          return (
            <li key={keyOf(element)}>
              <button type="button" onClick={() => go({ object: keyOf(element) })}>
                <span className="clipped grow">{titleOf(element)}</span>
                {problem && <ProblemSign severity={problem.severity} />}
                {titleOf(element) !== element.name && <span className="soft">{element.name}</span>}
              </button>
            </li>
          );
        })}
      </ul>
      <p className="soft inspector-hint">{say("layout.hint")}</p>
    </section>
  );
}

/** The game's objects: where they lie, and the form of the selected one. */
export function LayoutPane() {
  const { outline, reference, history, check, practice, place, go } = useBench();
  const [chosenSeats, setSeats] = useState<number>();
  const [adding, setAdding] = useState(false);
  if (!outline.game || outline.broken.length > 0) return <BrokenNote />;
  const counts = check.sound ? seatCounts(check.sound.game) : [];
  const seats = counts.find((count) => count === chosenSeats) ?? practice.seating?.seats ?? USUAL_SEATS;
  const selected = outline.objects.find((element) => keyOf(element) === place.object);

  const kinds = reference.elements
    .filter(
      ({ name, parents }) =>
        parents.includes("objects") &&
        !(SINGLE.includes(name) && outline.objects.some((object) => object.name === name)),
    )
    .sort((a, b) => COMMONEST_LAST.indexOf(b.name) - COMMONEST_LAST.indexOf(a.name));

  function add(kind: ElementGuide) {
    const isSecond = outline.objects.some(({ name }) => name === kind.name);
    const named = (NAMED.includes(kind.name) || (kind.name === "deck" && isSecond)) && {
      name: freeName(kind.name, outline.objects.map(titleOf)),
    };
    history.edit((files) =>
      addToGroup(
        files,
        "objects",
        newElement(kind, outline.objects, { ...named, ...FIRST_VALUES[kind.name] }),
      ),
    );
    const added = outlineOf(history.folder.files)
      .parts.findLast(({ name }) => name === "objects")
      ?.children.at(-1);
    go({ object: added && keyOf(added) });
    setAdding(false);
  }

  return (
    <div className="canvas-pane">
      <div className="canvas">
        <div className="canvas-bar">
          {counts.length > 1 && (
            <>
              <span aria-hidden>{say("seating.seats")}</span>
              <Segmented
                label={say("seating.seats")}
                choices={counts}
                value={seats}
                show={String}
                onChange={setSeats}
              />
            </>
          )}
          <span className="grow" />
          <Button icon={Plus} onClick={() => setAdding(true)}>
            {say("layout.add")}
          </Button>
        </div>
        <Plan seats={seats} />
      </div>
      {selected ? <ObjectInspector key={keyOf(selected)} element={selected} /> : <ObjectList />}
      {adding && (
        <Dialog title={say("layout.add")} onClose={() => setAdding(false)}>
          <div className="palette">
            {kinds.map((kind) => (
              <button key={kind.name} type="button" onClick={() => add(kind)}>
                <strong>{kind.name}</strong>
                <span className="soft">{kind.purpose}</span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
