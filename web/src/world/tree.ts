// The trees of a view: reading their nodes, and following the host's patches.
export type Value = number | string;

export interface WorldNode {
  id: number;
  kind: string;
  children?: WorldNode[];
  [attribute: string]: Value | WorldNode[] | undefined;
}

export interface NodeChange {
  id: number;
  removed?: boolean;
  children?: number[] | null;
  [attribute: string]: Value | number[] | boolean | null | undefined;
}

const ROOT_ID = 0;

export function numberOf(node: WorldNode | undefined, attribute: string): number | undefined {
  const value = node?.[attribute];
  return typeof value === "number" ? value : undefined;
}

export function textOf(node: WorldNode | undefined, attribute: string): string | undefined {
  const value = node?.[attribute];
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function childrenOf(node: WorldNode | undefined, kind: string): WorldNode[] {
  return node?.children?.filter((child) => child.kind === kind) ?? [];
}

export function everyNode(root: WorldNode): WorldNode[] {
  return [root, ...(root.children ?? []).flatMap(everyNode)];
}

/** Every node of a kind, at any depth, in the tree's order. */
export function findAll(root: WorldNode, kind: string): WorldNode[] {
  return everyNode(root).filter((node) => node.kind === kind);
}

/** The id of the node that a value such as `gid7` stands for. */
export function referenceIn(value: unknown): number | undefined {
  return typeof value === "string" && /^gid\d+$/.test(value) ? Number(value.slice(3)) : undefined;
}

/** The seats in a bit mask. */
export function seatsIn(mask = 0): number[] {
  const seats = [];
  for (let seat = 0; 2 ** seat <= mask; seat++) {
    if (Math.floor(mask / 2 ** seat) % 2 === 1) seats.push(seat);
  }
  return seats;
}

/** A new tree with the changes made; the old one is left as it was. */
export function patchTree(root: WorldNode, changes: readonly NodeChange[] = []): WorldNode {
  if (changes.length === 0) return root;
  const nodes = new Map(everyNode(root).map((node) => [node.id, node]));
  const changed = new Map(changes.map((change) => [change.id, change]));

  function rebuild(id: number): WorldNode {
    const { children: oldChildren, ...node }: WorldNode = nodes.get(id) ?? { id, kind: "" };
    const { children, ...fields }: NodeChange = changed.get(id) ?? { id };
    for (const [name, value] of Object.entries(fields)) {
      if (typeof value === "number" || typeof value === "string") node[name] = value;
      else delete node[name];
    }
    const ids = children === undefined ? oldChildren?.map((child) => child.id) : children;
    const kept = ids?.filter((child) => !changed.get(child)?.removed) ?? [];
    return kept.length > 0 ? { ...node, children: kept.map(rebuild) } : node;
  }

  return rebuild(ROOT_ID);
}
