import {
  Background,
  type EdgeChange,
  type NodeChange,
  type OnConnectEnd,
  Panel,
  ReactFlow,
  useReactFlow,
} from "@xyflow/react";
import { Maximize, WandSparkles, ZoomIn, ZoomOut } from "lucide-react";
import { type KeyboardEvent, useMemo, useState } from "react";
import { IconButton } from "../../ui/controls";
import { useBench } from "../bench/context";
import { END, type Flow } from "../rules/flows";
import { type Point, placeNodes, positionsIn, renamePositions } from "../rules/positions";
import { connect, type PortName } from "../rules/wiring";
import { say } from "../texts";
import { valueIn } from "../xml/document";
import { arrange } from "./arrange";
import { draw } from "./drawing";
import { type CardNode, NodeCard, Way, type WayEdge } from "./NodeCard";
import { useCamera } from "./useCamera";
import type { NodeEdits } from "./useNodeEdits";

const NODE_TYPES = { card: NodeCard };
const EDGE_TYPES = { way: Way };
const NONE = new Map<string, Point>();

interface CanvasProps {
  flow: Flow;
  edits: NodeEdits;
  /** An edge was let go over nothing: a node is wanted there. */
  onLooseEnd(port: PortName): void;
}

export function Canvas({ flow, edits, onLooseEnd }: CanvasProps) {
  const bench = useBench();
  const { history, folder, outline, place, go } = bench;
  const camera = useReactFlow();
  const [held, setHeld] = useState(NONE);
  const [selectedEdge, selectEdge] = useState<string>();
  const isCalled = outline.flows.some(({ nodes }) =>
    nodes.some(({ element }) => valueIn(element, "flow") === flow.name),
  );
  const arranged = useMemo(() => arrange(flow, isCalled), [flow, isCalled]);
  const kept = positionsIn(folder.files, flow.name);
  const { nodes, edges } = draw({
    bench,
    flow,
    arranged,
    dragged: new Map([...kept, ...held]),
    selectedEdge,
  });
  useCamera(nodes, place.nodes.at(-1));

  function changeNodes(changes: NodeChange<CardNode>[]) {
    const selected = new Set(place.nodes);
    const moved = new Map<string, Point>();
    for (const change of changes) {
      if (change.type === "select") selected[change.selected ? "add" : "delete"](change.id);
      if (change.type === "position" && change.position) moved.set(change.id, change.position);
    }
    if (changes.some(({ type }) => type === "select")) go({ nodes: [...selected] });
    if (moved.size === 0) return;
    if (changes.some((change) => change.type === "position" && change.dragging)) return setHeld(moved);
    history.edit((files) => placeNodes(files, flow.name, moved), `move ${[...moved.keys()]}`);
    setHeld(NONE);
  }

  function changeEdges(changes: EdgeChange<WayEdge>[]) {
    const selections = changes.filter((change) => change.type === "select");
    if (selections.length > 0) selectEdge(selections.find(({ selected }) => selected)?.id);
  }

  // The whole of a node takes an edge, not only its handle.
  const dropEdge: OnConnectEnd = (event, { fromNode, fromHandle, toNode, isValid }) => {
    const pointer = "changedTouches" in event ? event.changedTouches[0] : event;
    const under = pointer && document.elementFromPoint(pointer.clientX, pointer.clientY);
    if (!fromNode || !fromHandle?.id || !under?.closest(".react-flow")) return;
    const port = { node: fromNode.id, port: fromHandle.id };
    const target =
      under.closest(".react-flow__node")?.getAttribute("data-id") ?? (isValid ? toNode?.id : undefined);
    const slipped = target === port.node && under.closest(".node-ports");
    if (!target) onLooseEnd(port);
    else if (!slipped) history.edit((files) => connect(files, flow, port, target));
  };

  function press({ key }: KeyboardEvent) {
    if (key !== "Delete" && key !== "Backspace") return;
    const edge = edges.find(({ selected }) => selected);
    if (edits.chosen.length > 0) return edits.remove();
    if (edge)
      history.edit((files) =>
        connect(files, flow, { node: edge.source, port: edge.sourceHandle ?? "" }, END),
      );
  }

  const tidy = () =>
    history.edit((files) => renamePositions(files, (name) => (name.flow === flow.name ? undefined : name)));

  return (
    <ReactFlow<CardNode, WayEdge>
      {...{ nodes, edges }}
      aria-label={say("flow.canvas", { name: flow.name })}
      tabIndex={-1}
      colorMode="dark"
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      minZoom={0.15}
      maxZoom={1.75}
      panOnScroll
      zoomOnDoubleClick={false}
      edgesFocusable={false}
      connectOnClick={false}
      deleteKeyCode={null}
      nodeDragThreshold={4}
      onKeyDown={press}
      onNodesChange={changeNodes}
      onEdgesChange={changeEdges}
      onConnectEnd={dropEdge}
      onNodeDoubleClick={(_, { id }) => edits.stepInto(id)}
    >
      <Background color="#fdfaf02e" gap={24} />
      <Panel position="bottom-left" className="canvas-tools">
        <IconButton icon={ZoomIn} label={say("flow.zoom_in")} onClick={() => camera.zoomIn()} />
        <IconButton icon={ZoomOut} label={say("flow.zoom_out")} onClick={() => camera.zoomOut()} />
        <IconButton icon={Maximize} label={say("flow.fit")} onClick={() => camera.fitView({ maxZoom: 1 })} />
        <IconButton icon={WandSparkles} label={say("flow.tidy")} disabled={kept.size === 0} onClick={tidy} />
      </Panel>
    </ReactFlow>
  );
}
