import { useEffect } from "react";
import { createStore, useStore } from "../../device/store";
import { useBench } from "../bench/context";
import { type Flow, type FlowNode, type NodeKind, nodeIn } from "../rules/flows";
import { freeName } from "../rules/outline";
import { addNode, copyNodes, deleteNodes, type PortName, pasteNodes, takenIds } from "../rules/wiring";
import { valueIn } from "../xml/document";

/** For the Paste button: a page on plain HTTP may not read the clipboard unasked. */
const clipping = createStore("");

export interface NodeEdits {
  chosen: FlowNode[];
  /** Without a port, at the end of the flow. */
  add(kind: NodeKind, after?: PortName): void;
  remove(): void;
  copy(): void;
  /** Missing while nothing has been copied. */
  paste?(): void;
  stepInto(id: string): void;
}

function isForText({ target }: ClipboardEvent): boolean {
  const inField = target instanceof Element && target.closest("input, select, dialog, .cm-editor");
  return Boolean(inField) || (document.activeElement?.matches("input, .cm-content") ?? false);
}

/** What can be done to the selected nodes. They travel on the clipboard as XML, so also to and from the code. */
export function useNodeEdits(flow: Flow, path: string[]): NodeEdits {
  const { history, folder, outline, place, go } = useBench();
  const copied = useStore(clipping);
  const chosen = flow.nodes.filter(({ id }) => place.nodes.includes(id));
  const ids = chosen.map(({ id }) => id);

  function add(kind: NodeKind, after?: PortName) {
    const id = freeName(kind, takenIds(flow));
    history.edit((files) => addNode(files, flow, kind, id, after));
    go({ nodes: [id] });
  }

  function remove() {
    history.edit((files) => deleteNodes(files, flow, ids));
    go({ nodes: [] });
  }

  const copy = () => clipping.set(copyNodes(folder.files, flow, ids));

  function paste(xml: string) {
    const pasted = pasteNodes(folder.files, flow, xml);
    history.edit(() => pasted.files);
    if (pasted.ids.length > 0) go({ nodes: pasted.ids });
  }

  function stepInto(id: string) {
    const callee = valueIn(nodeIn(flow, id)?.element, "flow");
    if (callee && outline.flows.some(({ name }) => name === callee))
      go({ flows: [...path, callee], nodes: [] });
  }

  useEffect(() => {
    function handle(event: ClipboardEvent) {
      if (isForText(event)) return;
      if (event.type === "paste")
        return paste(event.clipboardData?.getData("text/plain").replaceAll("\r", "") ?? "");
      if (ids.length === 0 || getSelection()?.toString()) return;
      copy();
      event.clipboardData?.setData("text/plain", clipping.get());
      event.preventDefault();
      if (event.type === "cut") remove();
    }
    const kinds = ["copy", "cut", "paste"] as const;
    for (const kind of kinds) document.addEventListener(kind, handle);
    return () => {
      for (const kind of kinds) document.removeEventListener(kind, handle);
    };
  });

  return { chosen, add, remove, copy, paste: copied ? () => paste(copied) : undefined, stepInto };
}
