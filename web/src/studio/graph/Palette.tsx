import { useState } from "react";
import { SegmentedField } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { type Flow, NODE_KINDS, type NodeKind, nodeIn, shownPorts } from "../rules/flows";
import type { PortName } from "../rules/wiring";
import { say } from "../texts";
import { KIND_ICONS, portLabel } from "./NodeCard";
import type { NodeEdits } from "./useNodeEdits";

interface PaletteProps {
  flow: Flow;
  /** The edge that is proposed. */
  from?: PortName;
  onAdd: NodeEdits["add"];
  onClose(): void;
}

/** Asks what kind of node is wanted, and on which of a node's edges. */
export function Palette({ flow, from, onAdd, onClose }: PaletteProps) {
  const [key, setKey] = useState(from?.port);
  const source = nodeIn(flow, from?.node);
  const ports = source ? shownPorts(source) : [];
  const portOf = (wanted?: string) => ports.find((port) => port.key === wanted);
  const port = portOf(key);

  function add(kind: NodeKind) {
    onAdd(kind, source && port && { node: source.id, port: port.key });
    onClose();
  }

  return (
    <Dialog title={say("flow.add_node")} onClose={onClose}>
      {source && ports.length > 1 && (
        <SegmentedField
          label={say("flow.add_edge", { node: source.id })}
          choices={ports.map((each) => each.key)}
          value={key}
          show={(choice) => {
            const shown = portOf(choice);
            return shown && portLabel(shown, source.kind);
          }}
          onChange={(choice) => setKey(choice)}
        />
      )}
      <p className="soft" aria-live="polite">
        {port ? say("flow.add_between", { from: source?.id, to: port.target }) : say("flow.add_loose")}
      </p>
      <div className="palette">
        {NODE_KINDS.map((kind) => {
          const Icon = KIND_ICONS[kind];
          return (
            <button key={kind} type="button" data-kind={kind} onClick={() => add(kind)}>
              <Icon aria-hidden />
              <strong>{say(`kind.${kind}`)}</strong>
              <span className="soft">{say(`kind.${kind}_help`)}</span>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
