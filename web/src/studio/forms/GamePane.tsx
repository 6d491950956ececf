import { Plus } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/controls";
import { useBench } from "../bench/context";
import { guideFor } from "../code/vocabulary";
import { addPart, addToGroup } from "../rules/declarations";
import { isUpperCase } from "../rules/outline";
import { say } from "../texts";
import type { XmlElement } from "../xml/document";
import { tag } from "../xml/splices";
import { BrokenNote } from "./BrokenNote";
import { ElementForm, Folds, newElement } from "./ElementForm";
import { NameDialog } from "./NameDialog";

const FIRST_VALUES: Record<string, Record<string, string>> = {
  trigger: { if: "FALSE", do: "{}" },
  secret: { values: "1..6" },
};

interface SheetProps {
  kind: "option" | "function" | "trigger" | "secret";
  elements: XmlElement[];
  onAdd(): void;
}

function Sheet({ kind, elements, onAdd }: SheetProps) {
  return (
    <section className="form-sheet paper" aria-label={say(`game.${kind}s`)}>
      <header className="row">
        <h2 className="grow">{say(`game.${kind}s`)}</h2>
        <Button icon={Plus} onClick={onAdd}>
          {say("form.add")}
        </Button>
      </header>
      <p className="soft">{say(`game.${kind}s_help`)}</p>
      <div className="children">
        <Folds elements={elements}>{(element) => <ElementForm element={element} />}</Folds>
      </div>
    </section>
  );
}

/** The game's own attributes, and what it declares beside its flows and objects. */
export function GamePane() {
  const { outline, reference, history } = useBench();
  const [naming, setNaming] = useState(false);
  const { game, parts, functions, broken } = outline;
  const ofKind = (kind: string) => parts.filter(({ name }) => name === kind);
  const options = ofKind("options").flatMap(({ children }) => children);
  if (!game || broken.length > 0) return <BrokenNote />;

  function add(kind: string, siblings: XmlElement[]) {
    const guide = guideFor(reference, kind);
    if (!guide) return;
    const xml = newElement(guide, siblings, FIRST_VALUES[kind]);
    history.edit((files) =>
      kind === "option" ? addToGroup(files, "options", xml) : addPart(files, kind, xml),
    );
  }

  function objection(name: string) {
    if (!isUpperCase(name) || name.includes("+")) return say("name.upper");
    return [...functions, ...reference.functions].some((other) => other.name === name)
      ? say("name.taken")
      : undefined;
  }

  return (
    <div className="form-sheets">
      <div>
        <section className="form-sheet paper" aria-label={say("game.title")}>
          <h2>{say("game.title")}</h2>
          <ElementForm element={game} />
        </section>
        <Sheet kind="secret" elements={ofKind("secret")} onAdd={() => add("secret", ofKind("secret"))} />
      </div>
      <div>
        <Sheet kind="option" elements={options} onAdd={() => add("option", options)} />
        <Sheet kind="function" elements={functions} onAdd={() => setNaming(true)} />
        <Sheet kind="trigger" elements={ofKind("trigger")} onAdd={() => add("trigger", ofKind("trigger"))} />
      </div>
      {naming && (
        <NameDialog
          title={say("game.add_function")}
          label={say("name.label")}
          help={say("name.upper")}
          confirm={say("form.add")}
          initial=""
          objection={objection}
          onName={(name) => history.edit((files) => addPart(files, name, tag(name, { action: "" })))}
          onClose={() => setNaming(false)}
        />
      )}
    </div>
  );
}
