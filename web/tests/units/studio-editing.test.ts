import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Files } from "../../src/studio/draft/folder";
import { History } from "../../src/studio/draft/History";
import {
  addFile,
  addFlow,
  addToGroup,
  idFor,
  renameFlow,
  renameGame,
} from "../../src/studio/rules/declarations";
import { type Flow, NODE_KINDS } from "../../src/studio/rules/flows";
import { flowNamed, freeName, outlineOf } from "../../src/studio/rules/outline";
import { placeNodes, positionsIn } from "../../src/studio/rules/positions";
import * as wiring from "../../src/studio/rules/wiring";
import { textsOf } from "../../src/studio/rules/wording";
import { offsetOf, valueIn, type XmlElement } from "../../src/studio/xml/document";
import { setAttribute, unwrapCode, wrapCode } from "../../src/studio/xml/splices";

const GAME = `<?xml version="1.0"?>
<!-- one -->
<game id='dice' name="Dice" seats="2" start="match">
  <include file="more.xml"/>

  <flow name="match">
    <!-- two -->
    <action id="deal" do="
      (COLLECT) ; this & that
      [IF 1
        (DEAL 5)]"/> <!-- three -->
    <prompt id="ask">
      <move verb="stay"/>
      <move verb='go'   next='deal'/>
    </prompt>

    <!-- four -->
    <predicate id="done"
               if="1" no="ask"/>
    <subflow id="call" flow="other"/><pause id="wait" timeout="1"/>
    <!-- five -->
  </flow>
</game>
`;
const FILES: Files = {
  "game.xml": GAME,
  "more.xml": '<flow name="other"><subflow id="back" flow="match"/></flow>\n<flow name="bare"/>',
  "texts/en.json": '{ "name":"Dice",\n\n"prompt.ask.you": "Well?", "rules": [{"name": "x"}] }',
};

function flowIn(files: Files, name = "match"): Flow {
  const flow = flowNamed(files, name);
  if (!flow) throw new Error(`There is no flow ${name}`);
  return flow;
}

const element = (files: Files, index: number) => flowIn(files).nodes[index]?.element as XmlElement;

const edgesOf = ({ nodes }: Flow): Record<string, string> =>
  Object.fromEntries(
    nodes.flatMap(({ id, ports }) => ports.map(({ key, target }) => [`${id}/${key}`, target])),
  );

const commentsOf = (files: Files) => files["game.xml"]?.match(/<!--.*?-->/gs);

test("an edge that is left out leads to the node written next, or follows its node's", () => {
  expect(edgesOf(flowIn(FILES))).toEqual({
    "deal/next": "ask",
    "ask/next": "done",
    "ask/move0": "done",
    "ask/move1": "deal",
    "done/yes": "call",
    "done/no": "ask",
    "call/next": "wait",
    "call/no": "wait",
    "wait/next": "end",
  });
});

test("connecting changes one value and keeps its quotes", () => {
  const made = wiring.connect(FILES, flowIn(FILES), { node: "ask", port: "move1" }, "wait");
  expect(made["game.xml"]).toBe(GAME.replace("next='deal'", "next='wait'"));
});

test("any text can be an attribute's value, and removing the attribute restores the file", () => {
  const value = `a < b & "c" 'd' &amp; $& 🂡\n`;
  const made = setAttribute(FILES, element(FILES, 2), "note", value);
  expect(valueIn(element(made, 2), "note")).toBe(value);
  expect(setAttribute(made, element(made, 2), "note")).toEqual(FILES);
});

test("a block of code is edited without its margin, and written back as it was", () => {
  const written = valueIn(element(FILES, 0), "do") ?? "";
  expect(unwrapCode(written)).toBe("(COLLECT) ; this & that\n[IF 1\n  (DEAL 5)]");
  expect(wrapCode(FILES, element(FILES, 0), unwrapCode(written))).toBe(written);
});

test("a node put on an implied edge is one new line, after its neighbour's comment", () => {
  const made = wiring.addNode(FILES, flowIn(FILES), "pause", "look", { node: "deal", port: "next" });
  expect(made["game.xml"]).toBe(
    GAME.replace("three -->", 'three -->\n    <pause id="look" timeout="1000"/>'),
  );
  expect(wiring.deleteNodes(made, flowIn(made), ["look"])).toEqual(FILES);
});

test("renaming a prompt carries its edges, texts and position along", () => {
  const placed = placeNodes(FILES, "match", new Map([["ask", { x: 3, y: 4 }]]));
  const made = wiring.renameNode(placed, flowIn(placed), "ask", "choose");
  expect(made["game.xml"]).toBe(GAME.replaceAll('"ask"', '"choose"'));
  expect(made["texts/en.json"]).toBe(FILES["texts/en.json"]?.replace(".ask.", ".choose."));
  expect([...positionsIn(made, "match")]).toEqual([["choose", { x: 3, y: 4 }]]);
});

test("renaming a flow rewrites its callers in every file, and the start", () => {
  const made = renameFlow(FILES, flowIn(FILES), "round");
  expect(made["game.xml"]).toBe(GAME.replaceAll('"match"', '"round"'));
  expect(made["more.xml"]).toContain('flow="round"');
});

test("a copy gets its id and name, and no text hides that name", () => {
  const made = renameGame(FILES, idFor("Dés & “Co”", ["des_co"]), "Dés & “Co”");
  expect(made["game.xml"]).toContain(`<game id='des_co_2' name="Dés &amp; “Co”" seats`);
  expect(made["texts/en.json"]).toBe(FILES["texts/en.json"]?.replace('"name":"Dice",\n\n', ""));
  expect(textsOf(made, "en").find("name")).toBe("Dés & “Co”");
  for (const text of ['{"name": "x"}', '{"a": "b", "name": "x"}', '{"a": "b", "name": "x", "c": "d"}']) {
    const greek = renameGame({ ...FILES, "texts/el.json": text }, "id", "Name")["texts/el.json"] ?? "";
    expect(JSON.parse(greek)).toEqual({ ...JSON.parse(text), name: undefined });
  }
  expect(idFor("Ξερή", [])).toBe("game");
});

test("flows, files and groups can be added where there were none", () => {
  let made = addToGroup(addFlow(addFile(FILES, "extra.xml"), "last"), "options", '<option name="quick"/>');
  made = wiring.addNode(made, flowIn(made, "bare"), "prompt", "first");
  const { flows, parts, broken } = outlineOf(made);
  expect(broken).toEqual([]);
  expect(flows.map(({ name, nodes }) => `${name} ${nodes.length}`)).toEqual([
    "other 1",
    "bare 1",
    "match 5",
    "last 1",
  ]);
  expect(parts.map(({ name }) => name).join(" ")).toBe("include flow flow include options flow flow");
});

test("half-typed markup is never spliced, and text that holds no nodes is not pasted", () => {
  const broken = { ...FILES, "game.xml": GAME.replace("</prompt>", "") };
  expect(outlineOf(broken).broken).toEqual(["game.xml"]);
  expect(setAttribute(broken, element(FILES, 0), "do", "")).toEqual(broken);
  for (const text of ["", "hello", "<action id=", "<zone/>"]) {
    expect(wiring.pasteNodes(FILES, flowIn(FILES), text)).toEqual({ files: FILES, ids: [] });
  }
});

test("a column counts characters", () => {
  expect(offsetOf("a\n🂡🂡x", { line: 2, column: 3 })).toBe(6);
  expect(offsetOf("a", { line: 9, column: 9 })).toBe(1);
});

test("a run of typing is one step of undo, and a new change ends redo", () => {
  const history = new History({ files: { a: "" }, media: {} });
  for (const a of ["x", "xy"]) history.edit(() => ({ a }), "typing");
  history.edit(() => ({ a: "z" }));
  history.undo();
  expect(history.folder.files.a).toBe("xy");
  history.undo();
  expect(history.folder.files.a).toBe("");
  history.redo();
  history.edit(() => ({ a: "w" }), "typing");
  history.redo();
  expect(history.store.get().past.map(({ files }) => files.a)).toEqual(["", "xy"]);
});

/** One random edit, with the order of nodes and the edges that must come of it. Edges not listed are free. */
function randomEdit(files: Files, pick: <Item>(items: readonly Item[]) => Item) {
  const flow = flowIn(files);
  const order = flow.nodes.map(({ id }) => id);
  const { id, ports } = pick(flow.nodes);
  const port = pick(ports);
  const edges = edgesOf(flow);
  const fresh = freeName("node", order);
  const moved = ports.filter(
    (other) => other === port || (port.key === "next" && other.follows && !other.written),
  );
  const leading = (target: string) => ({
    ...edges,
    ...Object.fromEntries(moved.map(({ key }) => [`${id}/${key}`, target])),
  });
  const mapped = (name: (node: string) => string, target = name) =>
    Object.fromEntries(Object.entries(edges).map(([key, to]) => [key.replace(/^[^/]+/, name), target(to)]));

  switch (
    pick([
      "append",
      "insert",
      "connect",
      "rename",
      "paste",
      "start",
      ...(order.length > 3 ? ["delete", "delete"] : []),
    ])
  ) {
    case "append":
      return { files: wiring.addNode(files, flow, pick(NODE_KINDS), fresh), order: [...order, fresh], edges };
    case "insert":
      return {
        files: wiring.addNode(files, flow, "action", fresh, { node: id, port: port.key }),
        order: order.flatMap((node) => (node === id ? [node, fresh] : node)),
        edges: { ...leading(fresh), [`${fresh}/next`]: port.target },
      };
    case "connect": {
      const target = pick([...order, "end", "fail"]);
      return {
        files: wiring.connect(files, flow, { node: id, port: port.key }, target),
        order,
        edges: leading(target),
      };
    }
    case "rename": {
      const renamed = (node: string) => (node === id ? fresh : node);
      return {
        files: wiring.renameNode(files, flow, id, fresh),
        order: order.map(renamed),
        edges: mapped(renamed),
      };
    }
    case "paste": {
      const chosen = order.filter((node) => node === id || pick([true, false, false, false]));
      const pasted = wiring.pasteNodes(files, flow, wiring.copyNodes(files, flow, chosen));
      const twin = (node: string) => pasted.ids[chosen.indexOf(node)] ?? node;
      return { files: pasted.files, order: [...order, ...pasted.ids], edges: { ...mapped(twin), ...edges } };
    }
    case "start":
      return {
        files: wiring.startAt(files, flow, id),
        order: [id, ...order.filter((node) => node !== id)],
        edges,
      };
    default: {
      const onward = ports[0]?.target === id ? "end" : (ports[0]?.target ?? "");
      const rest = Object.entries(mapped(String, (to) => (to === id ? onward : to))).filter(
        ([key]) => !key.startsWith(`${id}/`),
      );
      return {
        files: wiring.deleteNodes(files, flow, [id]),
        order: order.filter((node) => node !== id),
        edges: Object.fromEntries(rest),
      };
    }
  }
}

test.each([
  ["an untidy game", FILES],
  ["a bundled game", { "game.xml": readFileSync("../games/pilotta/game.xml", "utf8") }],
])(
  "random edits to %s keep its comments, its order and every other edge",
  (_, original: Files) => {
    const before = (files: Files) => files["game.xml"]?.slice(0, flowIn(files).element.from);
    const after = (files: Files) => files["game.xml"]?.slice(flowIn(files).element.to);
    for (let seed = 1; seed <= 25; seed++) {
      let state = seed * 7919;
      function pick<Item>(items: readonly Item[]): Item {
        state = (state * 48271) % 2147483647;
        return items[state % items.length] as Item;
      }
      let files = original;
      for (let step = 0; step < 12; step++) {
        const edit = randomEdit(files, pick);
        const where = `seed ${seed}, step ${step}`;
        files = edit.files;
        expect(outlineOf(files).broken, where).toEqual([]);
        expect(
          flowIn(files).nodes.map(({ id }) => id),
          where,
        ).toEqual(edit.order);
        expect(edgesOf(flowIn(files)), where).toMatchObject(edit.edges);
        expect(commentsOf(files), where).toEqual(commentsOf(original));
        expect([before(files), after(files)], where).toEqual([before(original), after(original)]);
      }
    }
  },
  60_000,
);
