// Forms for any element, made from the host's reference.
import { ChevronRight, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/controls";
import type { AttributeGuide, ElementGuide } from "../api";
import { useBench } from "../bench/context";
import { ProblemSign } from "../bench/Problems";
import { problemsIn } from "../bench/useCheck";
import { guideFor } from "../code/vocabulary";
import { freeName, holdsCode, isUpperCase } from "../rules/outline";
import { say } from "../texts";
import { keyOf, valueIn, type XmlElement } from "../xml/document";
import { appendChild, removeElement, setAttribute, tag } from "../xml/splices";
import { AttributeField } from "./AttributeField";
import { NameDialog } from "./NameDialog";
import { objectionTo } from "./RenameField";
import "./forms.css";
import "./inspector.css";

const NAMING = ["name", "verb", "id"];

/** A form reads as a sentence: what it is, its choices or parameters, what it does, and where it leads. */
function rankOf({ name, type }: Pick<AttributeGuide, "name"> & { type: string }): number {
  if (NAMING.includes(name) || name === "flow") return 0;
  if (isUpperCase(name)) return 1;
  return type === "edge" ? 3 : 2;
}

export function titleOf(element: XmlElement): string {
  return [...NAMING, "model", "shape"].map((name) => valueIn(element, name)).find(Boolean) ?? element.name;
}

/** A new element with what it cannot do without, named apart from its siblings. */
export function newElement(
  guide: ElementGuide,
  siblings: XmlElement[],
  more: Record<string, string> = {},
): string {
  const needed = guide.attributes.filter(({ required }) => required);
  const first = ({ name, type, choices }: AttributeGuide) => {
    if (NAMING.includes(name)) return freeName(guide.name, siblings.map(titleOf));
    return type === "number" || type === "numbers" ? "1" : (choices?.[0] ?? "");
  };
  return tag(guide.name, {
    ...Object.fromEntries(needed.map((attribute) => [attribute.name, first(attribute)])),
    ...more,
  });
}

interface ElementFormProps {
  element: XmlElement;
  /** Attributes that are edited elsewhere. */
  omit?: string[];
  /** Attributes that it should have beyond the reference's: a sub-flow's parameters. */
  expected?: AttributeGuide[];
  /** Which to show even while they are left out; the rest wait behind their names. Without it, all. */
  leading?: string[];
  /** Whether it takes no attributes but the reference's and the expected ones. */
  closed?: boolean;
}

export function ElementForm({ element, omit = [], expected = [], leading, closed }: ElementFormProps) {
  const { reference, history } = useBench();
  const [asked, setAsked] = useState<string[]>([]);
  const [adding, setAdding] = useState(false);
  const guide = guideFor(reference, element.name);
  const open = !(closed ?? !guide?.open);
  const known = [...(guide?.attributes ?? []), ...expected];
  const own = element.attributes.filter(
    ({ name }) => ![...omit, ...known.map((other) => other.name)].includes(name),
  );
  const offered = known.filter(({ name }) => !omit.includes(name));
  // A field does not vanish from under the cursor when it is emptied.
  const newlyWritten = offered.filter(
    ({ name }) => valueIn(element, name) !== undefined && !asked.includes(name),
  );
  if (newlyWritten.length > 0) setAsked([...asked, ...newlyWritten.map(({ name }) => name)]);
  const shows = ({ name, required }: AttributeGuide) =>
    !leading || required || [...leading, ...asked].includes(name);
  const waiting = offered.filter((attribute) => !shows(attribute));
  const fields = [
    ...offered.filter(shows).map((attribute) => ({ guide: attribute, own: false })),
    ...own.map(({ name, value }) => {
      const type = holdsCode(element.name, name) || value.includes("\n") ? "code" : "text";
      return { guide: { name, type, purpose: "" } satisfies AttributeGuide, own: true };
    }),
  ].sort((a, b) => rankOf(a.guide) - rankOf(b.guide));

  return (
    <div className="element-form">
      {fields.map(({ guide, own }) => (
        <AttributeField key={guide.name} {...{ element, guide, own }} />
      ))}
      {(waiting.length > 0 || open) && (
        <div className="chips">
          {waiting.map(({ name, purpose }) => (
            <button
              key={name}
              type="button"
              className="chip"
              title={purpose}
              onClick={() => setAsked([...asked, name])}
            >
              <Plus aria-hidden />
              {name}
            </button>
          ))}
          {open && (
            <button type="button" className="chip" onClick={() => setAdding(true)}>
              <Plus aria-hidden />
              {say(element.name === "move" ? "form.choice" : "form.other")}
            </button>
          )}
        </div>
      )}
      {adding && (
        <NameDialog
          title={say("form.add_attribute")}
          label={say("name.label")}
          help={say(element.name === "move" ? "form.choice_help" : "form.other_help")}
          confirm={say("form.add")}
          initial=""
          objection={(name) =>
            objectionTo(
              name,
              element.attributes.map((attribute) => attribute.name),
            )
          }
          onName={(name) => history.edit((files) => setAttribute(files, element, name, ""))}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}

/** An element folded away under its name. The one added last arrives open. */
export function Folds({
  elements,
  children,
}: {
  elements: XmlElement[];
  children(element: XmlElement): ReactNode;
}) {
  const { history, check } = useBench();
  const [{ open, count }, setState] = useState({
    open: elements.length === 1 ? 0 : -1,
    count: elements.length,
  });
  if (count !== elements.length)
    setState({ open: elements.length > count ? elements.length - 1 : -1, count: elements.length });
  return elements.map((element, index) => {
    const [problem] = problemsIn(check, element);
    const name = titleOf(element);
    return (
      <section key={keyOf(element)} className="fold" aria-label={name}>
        <header className="row">
          <button
            type="button"
            className="fold-title grow"
            aria-expanded={index === open}
            onClick={() => setState({ open: index === open ? -1 : index, count })}
          >
            <ChevronRight aria-hidden />
            <span className="clipped">{name}</span>
            {problem && <ProblemSign severity={problem.severity} />}
          </button>
          <IconButton
            icon={Trash2}
            label={say("form.remove", { name })}
            onClick={() => history.edit((files) => removeElement(files, element))}
          />
        </header>
        {index === open && children(element)}
      </section>
    );
  });
}

/** The elements within one, such as a prompt's moves or a deck's faces, and buttons to add more. */
export function Children({ parent, leading }: { parent: XmlElement; leading?: string[] }) {
  const { reference, history } = useBench();
  const kinds = reference.elements.filter(({ parents }) => parents.includes(parent.name));
  const add = (kind: ElementGuide) =>
    history.edit((files) => appendChild(files, parent, newElement(kind, parent.children)));
  if (kinds.length + parent.children.length === 0) return null;
  return (
    <div className="children">
      <Folds elements={parent.children}>
        {(child) => (
          <>
            <ElementForm element={child} leading={leading} />
            <Children parent={child} leading={leading} />
          </>
        )}
      </Folds>
      <div className="chips">
        {kinds.map((kind) => (
          <Button key={kind.name} icon={Plus} title={kind.purpose} onClick={() => add(kind)}>
            {kind.name}
          </Button>
        ))}
      </div>
    </div>
  );
}
