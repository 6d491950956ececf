import { ReactFlowProvider } from "@xyflow/react";
import { ChevronRight, ClipboardPaste, Copy, Plus, Trash2 } from "lucide-react";
import { Fragment, useState } from "react";
import { Button, IconButton } from "../../ui/controls";
import { useBench } from "../bench/context";
import { BrokenNote } from "../forms/BrokenNote";
import { addFlow } from "../rules/declarations";
import { type Flow, type FlowNode, shownPorts } from "../rules/flows";
import type { PortName } from "../rules/wiring";
import { say } from "../texts";
import { Canvas } from "./Canvas";
import { FlowInspector, NodeInspector } from "./Inspectors";
import { Palette } from "./Palette";
import { useNodeEdits } from "./useNodeEdits";
import "@xyflow/react/dist/base.css";
import "./graph.css";

function Breadcrumb({ path }: { path: string[] }) {
  const { go } = useBench();
  const steps = path.map((_, depth) => path.slice(0, depth + 1));
  return (
    <nav className="breadcrumb grow" aria-label={say("flow.path")}>
      {steps.map((flows) => (
        <Fragment key={flows.join("/")}>
          {flows.length > 1 && <ChevronRight aria-hidden />}
          <button
            type="button"
            className="clipped"
            aria-current={flows.length === path.length}
            onClick={() => go({ flows, nodes: [] })}
          >
            {flows.at(-1)}
          </button>
        </Fragment>
      ))}
    </nav>
  );
}

function mainWayOut(node?: FlowNode): PortName | undefined {
  const port = node && shownPorts(node)[0];
  return port && { node: node.id, port: port.key };
}

function FlowEditor({ flow, path }: { flow: Flow; path: string[] }) {
  const edits = useNodeEdits(flow, path);
  const [adding, setAdding] = useState<{ after?: PortName }>();
  const [node, ...others] = edits.chosen;
  return (
    <div className="canvas-pane">
      <div className="canvas">
        <div className="canvas-bar">
          <Breadcrumb path={path} />
          <IconButton icon={Copy} label={say("flow.copy")} disabled={!node} onClick={edits.copy} />
          <IconButton
            icon={ClipboardPaste}
            label={say("flow.paste")}
            disabled={!edits.paste}
            onClick={edits.paste}
          />
          <IconButton icon={Trash2} label={say("flow.delete")} disabled={!node} onClick={edits.remove} />
          <Button icon={Plus} onClick={() => setAdding({ after: mainWayOut(edits.chosen.at(-1)) })}>
            {say("flow.add_node")}
          </Button>
        </div>
        <ReactFlowProvider key={flow.name}>
          <Canvas {...{ flow, edits }} onLooseEnd={(after) => setAdding({ after })} />
        </ReactFlowProvider>
      </div>
      {node && others.length === 0 ? (
        <NodeInspector key={node.element.trail.join()} {...{ flow, node, edits }} />
      ) : (
        <FlowInspector key={flow.element.file + flow.element.trail.join()} {...{ flow, path }} />
      )}
      {adding && (
        <Palette flow={flow} from={adding.after} onAdd={edits.add} onClose={() => setAdding(undefined)} />
      )}
    </div>
  );
}

/** One flow as a graph, beside the form of whatever is selected in it. */
export function FlowPane() {
  const { outline, place, history } = useBench();
  const named = (name?: string) => outline.flows.find((flow) => flow.name === name);
  const known = place.flows.filter(named);
  const flow = named(known.at(-1)) ?? outline.start;
  if (!outline.game || outline.broken.length > 0) return <BrokenNote />;
  if (!flow) {
    return (
      <div className="pane-note">
        <Button look="primary" icon={Plus} onClick={() => history.edit((files) => addFlow(files, "match"))}>
          {say("flow.new")}
        </Button>
      </div>
    );
  }
  if (!flow.sound)
    return <BrokenNote reason={say("flow.unsound", { name: flow.name })} file={flow.element.file} />;
  return <FlowEditor flow={flow} path={known.length > 0 ? known : [flow.name]} />;
}
