import { X } from "lucide-react";
import { useId } from "react";
import { IconButton } from "../../ui/controls";
import type { AttributeGuide } from "../api";
import { type Bench, useBench } from "../bench/context";
import { ProblemSign } from "../bench/Problems";
import { problemsIn } from "../bench/useCheck";
import { CodeField } from "../code/CodeField";
import { valuesFor } from "../code/vocabulary";
import { addressOf } from "../draft/addresses";
import { setTitle } from "../rules/wording";
import { say, sentence } from "../texts";
import { keyOf, valueIn, type XmlElement } from "../xml/document";
import { setAttribute } from "../xml/splices";

interface AttributeFieldProps {
  element: XmlElement;
  guide: AttributeGuide;
  /** One that the maker added: it stays when it is emptied, and has a button to remove it. */
  own?: boolean;
}

const LISTED = ["edge", "flow", "step", "art", "choice"];

function write({ history }: Bench, element: XmlElement, name: string, value: string | undefined): void {
  history.edit(
    (files) => {
      const made = setAttribute(files, element, name, value);
      const retitled = element.name === "game" && name === "name";
      return retitled ? setTitle(made, value ?? "", valueIn(element, name) ?? "") : made;
    },
    `${keyOf(element)} ${name}`,
  );
}

/** One attribute, with the control that suits its type and any problem that the host found in it. */
export function AttributeField({ element, guide, own }: AttributeFieldProps) {
  const bench = useBench();
  const id = useId();
  const { name, type, purpose, required } = guide;
  const value = valueIn(element, name) ?? "";
  const set = (text: string) =>
    write(bench, element, name, text === "" && !own && !required ? undefined : text);
  const problems = problemsIn(bench.check, element, name);
  const common = { id, "aria-invalid": problems.length > 0, "aria-describedby": `${id}-help` };
  const listed = LISTED.includes(type) ? valuesFor(bench, element, guide).map(({ label }) => label) : [];

  const ports = bench.outline.flows.flatMap(({ nodes }) => nodes.flatMap((node) => node.ports));
  const usual = ports.find(({ owner, edge }) => owner === element && edge === name)?.usual ?? guide.default;

  function control() {
    if (type === "code") return <CodeField label={name} {...{ element, value }} onChange={set} />;
    if (type === "switch") {
      const on = !["", "0", "false"].includes(value);
      return <input {...common} type="checkbox" checked={on} onChange={() => set(on ? "" : "1")} />;
    }
    if (!LISTED.includes(type)) {
      return (
        <input
          {...common}
          className="input"
          spellCheck={false}
          placeholder={guide.default}
          value={value}
          onChange={({ target }) => set(target.value)}
        />
      );
    }
    return (
      <div className="row">
        {type === "art" && value && (
          <img className="thumbnail" src={addressOf(bench.folder, `art/${value}`)} alt="" />
        )}
        <select {...common} className="input" value={value} onChange={({ target }) => set(target.value)}>
          {[...new Set(["", ...listed, value])].map((choice) => (
            <option key={choice} value={choice}>
              {choice || (usual ? `(${usual})` : "–")}
            </option>
          ))}
        </select>
      </div>
    );
  }

  return (
    <div className="attribute" data-type={type}>
      <div className="attribute-name">
        <label htmlFor={id} title={purpose}>
          {name}
        </label>
        {own && (
          <IconButton
            icon={X}
            label={say("form.remove", { name })}
            onClick={() => write(bench, element, name, undefined)}
          />
        )}
      </div>
      {control()}
      <div id={`${id}-help`} className="attribute-help">
        {problems.slice(0, 1).map(({ severity, message, fix }) => (
          <p key={message} className="objection" data-severity={severity}>
            <ProblemSign severity={severity} /> {sentence(message)} {fix}
          </p>
        ))}
        {problems.length === 0 && purpose && (
          <p className={value === "" ? undefined : "clipped"} title={purpose}>
            {purpose}
          </p>
        )}
      </div>
    </div>
  );
}
