// How nodes and edges are drawn.
import {
  BaseEdge,
  type Edge,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  Position,
} from "@xyflow/react";
import {
  Dices,
  Hand,
  Hourglass,
  type LucideIcon,
  Orbit,
  Split,
  SquareArrowOutUpRight,
  Zap,
} from "lucide-react";
import type { Problem } from "../api";
import { ProblemSign } from "../bench/Problems";
import { Snippet } from "../code/Snippet";
import type { NodeKind, Port } from "../rules/flows";
import { say } from "../texts";
import { hasLabels, isDrawn, type Placed } from "./arrange";

export const KIND_ICONS: Record<NodeKind, LucideIcon> = {
  action: Zap,
  predicate: Split,
  prompt: Hand,
  subflow: SquareArrowOutUpRight,
  chance: Dices,
  pause: Hourglass,
  wait: Orbit,
};

/** `now`: the practice table rests here, or within it. `passed`: it ran since the last move. */
export type Light = "now" | "passed" | undefined;

export type CardNode = Node<{ placed: Placed; first: boolean; light: Light; problem?: Problem }, "card">;
export type WayEdge = Edge<{ path: string }, "way">;

export function portLabel({ verb, key }: Port, kind: NodeKind): string {
  if (verb !== undefined) return verb;
  return kind === "subflow" && key === "no" ? "fail" : key;
}

export function NodeCard({ data: { placed, first, light, problem } }: NodeProps<CardNode>) {
  const { id, node, lines, ports, tagged } = placed;
  const entry = <Handle type="target" position={Position.Top} isConnectableStart={false} />;
  if (!node) {
    return (
      <div className="terminal" data-terminal={id}>
        {entry}
        {id}
      </div>
    );
  }
  const Icon = KIND_ICONS[node.kind];
  return (
    <div
      className="node-card light"
      data-kind={node.kind}
      data-light={light}
      data-severity={problem?.severity}
    >
      {entry}
      {first && <span className="node-start">{say("flow.start")}</span>}
      <header>
        <Icon aria-hidden />
        <strong className="clipped grow">{id}</strong>
        {problem && <ProblemSign severity={problem.severity} />}
      </header>
      <div className="node-lines">
        <Snippet code={lines.join("\n")} />
      </div>
      <div className="node-ports" data-labelled={hasLabels(ports)}>
        {ports.map((port) => (
          <div key={port.key} className="node-port" data-port={port.key}>
            {hasLabels(ports) && <span className="clipped">{portLabel(port, node.kind)}</span>}
            <Handle id={port.key} type="source" position={Position.Bottom} isConnectableEnd={false}>
              {isDrawn(port) && tagged.includes(port.target) && (
                <span className="terminal" data-terminal={port.target}>
                  {port.target}
                </span>
              )}
            </Handle>
          </div>
        ))}
      </div>
    </div>
  );
}

export function Way({ data, markerEnd }: EdgeProps<WayEdge>) {
  return <BaseEdge path={data?.path ?? ""} markerEnd={markerEnd} interactionWidth={14} />;
}
