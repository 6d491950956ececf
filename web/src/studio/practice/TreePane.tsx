import { ChevronRight, EyeOff } from "lucide-react";
import { useState } from "react";
import type { WorldNode } from "../../world/tree";
import type { Position } from "../api";
import { useBench } from "../bench/context";
import { say } from "../texts";
import { Transport } from "./Transport";

const STRUCTURAL = ["id", "kind", "name", "children"];
/** Where a thing lies is seen on the table, so it is listed only once its branch is open. */
const GEOMETRY = ["x", "y", "angle", "width", "height", "arrange", "facing", "sort"];

function Attribute({ name, value, seers }: { name: string; value: unknown; seers?: number[] }) {
  const seats = seers?.map((seat) => seat + 1).join(", ");
  const seen = seers && (seats ? say("tree.seen_by", { seats }) : say("tree.unseen"));
  return (
    <span className="tree-attribute" data-secret={seers !== undefined}>
      <span className="tree-key">{name}</span> {String(value)}
      {seen && (
        <span className="tree-seers">
          <EyeOff aria-hidden />
          {seen}
        </span>
      )}
    </span>
  );
}

function Branch({ node, secrets }: { node: WorldNode; secrets: Position["secrets"] }) {
  const [open, setOpen] = useState(node.id === 0 || node.kind === "flow");
  const { id, kind, name, children = [] } = node;
  const attributes = Object.entries(node).filter(([key]) => !STRUCTURAL.includes(key));
  const listed = attributes.filter(([key]) => open || !GEOMETRY.includes(key));
  const opens = children.length > 0 || attributes.some(([key]) => GEOMETRY.includes(key));
  return (
    <li>
      <div className="tree-node">
        <button type="button" aria-expanded={opens ? open : undefined} onClick={() => setOpen(!open)}>
          <ChevronRight aria-hidden />
          <strong>{String(name ?? kind)}</strong>
          <span className="tree-key">
            {name !== undefined && kind} gid{id}
          </span>
          {children.length > 0 && <span className="tree-count">{children.length}</span>}
        </button>
        {listed.map(([key, value]) => (
          <Attribute key={key} name={key} value={value} seers={secrets[id]?.[key]} />
        ))}
      </div>
      {open && children.length > 0 && (
        <ul>
          {children.map((child) => (
            <Branch key={child.id} node={child} secrets={secrets} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** The practice match's whole tree, with who sees each secret. */
export function TreePane() {
  const { position } = useBench().practice;
  return (
    <div className="practice">
      <div className="side-sheet light">
        <p className="soft">{say(position ? "tree.help" : "practice.waiting")}</p>
        <ul className="tree side-scroll">
          {position && <Branch node={position.tree} secrets={position.secrets} />}
        </ul>
      </div>
      <Transport />
    </div>
  );
}
