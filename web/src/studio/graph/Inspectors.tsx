// The forms beside the graph: for the selected node, or with none selected for the flow.
import { Code, Flag, Plus, SquareArrowOutUpRight, Trash2, X } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../ui/controls";
import type { AttributeGuide } from "../api";
import { inCode, useBench } from "../bench/context";
import { ProblemList, ProblemSign } from "../bench/Problems";
import { problemsIn } from "../bench/useCheck";
import { Children, ElementForm } from "../forms/ElementForm";
import { NameDialog } from "../forms/NameDialog";
import { objectionTo, RenameField } from "../forms/RenameField";
import { addFlow, deleteFlow, renameFlow } from "../rules/declarations";
import type { Flow, FlowNode, NodeKind } from "../rules/flows";
import { parametersOf } from "../rules/outline";
import { renameNode, startAt, takenIds } from "../rules/wiring";
import { say } from "../texts";
import { valueIn, withDescendants, type XmlElement } from "../xml/document";
import { KIND_ICONS } from "./NodeCard";
import type { NodeEdits } from "./useNodeEdits";

/** The attributes that each kind shows before they are written. */
const LEADING: Record<NodeKind, string[]> = {
  action: ["do", "next"],
  predicate: ["if", "yes", "no"],
  prompt: [],
  subflow: ["flow", "next", "no"],
  chance: ["do", "next"],
  pause: ["timeout", "next"],
  wait: ["until", "timeout", "next"],
};
const MOVE_LEADING = ["verb", "if", "do", "next"];

function ToCode({ element }: { element: XmlElement }) {
  const { folder, go } = useBench();
  const lines = (folder.files[element.file] ?? "").slice(0, element.from).split("\n");
  const spot = { file: element.file, line: lines.length, column: [...(lines.at(-1) ?? "")].length + 1 };
  return <IconButton icon={Code} label={say("bench.to_code")} onClick={() => go(inCode(spot))} />;
}

export function NodeInspector({ flow, node, edits }: { flow: Flow; node: FlowNode; edits: NodeEdits }) {
  const { history, outline, check, go } = useBench();
  const { id, kind, element } = node;
  const Icon = KIND_ICONS[kind];
  const callee = outline.flows.find(({ name }) => name === valueIn(element, "flow"));
  const expected = parametersOf(callee?.element).map(
    (name): AttributeGuide => ({ name, type: "code", purpose: "", required: true }),
  );
  const byStep = valueIn(element, "step") !== undefined;
  const inFields = withDescendants(element).flatMap((each) =>
    each.attributes.flatMap(({ name }) => (name === "id" ? [] : problemsIn(check, each, name))),
  );

  function rename(name: string) {
    history.edit((files) => renameNode(files, flow, id, name));
    go({ nodes: [name] });
  }

  return (
    <section className="inspector light" aria-label={say("flow.inspector")}>
      <header className="inspector-head" data-kind={kind}>
        <Icon aria-hidden />
        <h2 className="grow">{say(`kind.${kind}`)}</h2>
        {node !== flow.nodes[0] && (
          <IconButton
            icon={Flag}
            label={say("flow.start_here")}
            onClick={() => history.edit((files) => startAt(files, flow, id))}
          />
        )}
        <ToCode element={element} />
        <IconButton icon={X} label={say("bench.deselect")} onClick={() => go({ nodes: [] })} />
      </header>
      <RenameField label={say("flow.node_name")} value={id} taken={takenIds(flow)} onRename={rename} />
      <ProblemList problems={problemsIn(check, element).filter((problem) => !inFields.includes(problem))} />
      {callee && (
        <Button icon={SquareArrowOutUpRight} onClick={() => edits.stepInto(id)}>
          {say("flow.step_into", { name: callee.name })}
        </Button>
      )}
      {(kind === "prompt" || kind === "wait") && !byStep && (
        <Children parent={element} leading={MOVE_LEADING} />
      )}
      <ElementForm
        {...{ element, expected }}
        omit={["id"]}
        closed={!byStep}
        leading={LEADING[kind].filter((name) => !byStep || !["do", "if"].includes(name))}
      />
    </section>
  );
}

export function FlowInspector({ flow, path }: { flow: Flow; path: string[] }) {
  const { history, outline, check, practice, go } = useBench();
  const [naming, setNaming] = useState(false);
  const names = outline.flows.map(({ name }) => name);
  // One more than it has, so that a parameter can be added.
  const parameters = [...parametersOf(flow.element), ""].map(
    (_, index): AttributeGuide => ({ name: `arg${index}`, type: "text", purpose: say("flow.parameter") }),
  );
  const startFirst = [...outline.flows].sort(
    (a, b) => Number(b === outline.start) - Number(a === outline.start),
  );
  const running = practice.position?.stack.at(-1)?.flow;

  function rename(name: string) {
    history.edit((files) => renameFlow(files, flow, name));
    go({ flows: path.map((step) => (step === flow.name ? name : step)) });
  }

  function create(name: string) {
    history.edit((files) => addFlow(files, name));
    go({ flows: [name], nodes: [] });
  }

  return (
    <section className="inspector light" aria-label={say("flow.inspector")}>
      <header className="inspector-head">
        <h2 className="grow">{say("flow.flows")}</h2>
        <IconButton icon={Plus} label={say("flow.new")} onClick={() => setNaming(true)} />
      </header>
      <ul className="pick-list">
        {startFirst.map(({ name, element }) => {
          const [problem] = problemsIn(check, element);
          return (
            <li key={element.file + element.trail.join()}>
              <button
                type="button"
                aria-current={name === flow.name}
                onClick={() => go({ flows: [name], nodes: [] })}
              >
                <span className="clipped grow">{name}</span>
                {problem && <ProblemSign severity={problem.severity} />}
                {name === running && <span className="lamp" role="img" aria-label={say("flow.running")} />}
              </button>
            </li>
          );
        })}
      </ul>
      <header className="inspector-head">
        <h2 className="grow">{say("flow.this")}</h2>
        <ToCode element={flow.element} />
        <IconButton
          icon={Trash2}
          label={say("flow.delete_flow")}
          disabled={names.length === 1}
          onClick={() => history.edit((files) => deleteFlow(files, flow))}
        />
      </header>
      <RenameField label={say("flow.name")} value={flow.name} taken={names} onRename={rename} />
      <ElementForm element={flow.element} omit={["name"]} expected={parameters} leading={[]} closed />
      <p className="soft inspector-hint">{say("flow.hint")}</p>
      {naming && (
        <NameDialog
          title={say("flow.new")}
          label={say("name.label")}
          confirm={say("form.add")}
          initial=""
          objection={(name) => objectionTo(name, names)}
          onName={create}
          onClose={() => setNaming(false)}
        />
      )}
    </section>
  );
}
