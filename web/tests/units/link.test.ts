import { webcrypto } from "node:crypto";
import { beforeEach, expect, test, vi } from "vitest";
import type { ChannelListener, OpenChannel } from "../../src/host/channel";
import { Link } from "../../src/host/link";
import { viewWithHand } from "./tables";

interface Opened extends ChannelListener {
  kind: string;
  sent: string[];
}

/** A link whose channels the test works by hand. */
function rig() {
  const opened: Opened[] = [];
  const channel =
    (kind: string): OpenChannel =>
    (_, listener) => {
      const sent: string[] = [];
      opened.push({ ...listener, kind, sent });
      return { send: (id) => sent.push(id), probe: vi.fn(), close: vi.fn() };
    };
  const listener = { update: vi.fn(), online: vi.fn(), delayed: vi.fn(), ended: vi.fn() };
  const link = new Link({ code: "ABCDEF" }, listener, {
    socket: channel("socket"),
    polling: channel("polling"),
  });
  const latest = () => opened[opened.length - 1] as Opened;
  const greet = () => latest().message({ ...viewWithHand([]), type: "view" });
  const lose = () => {
    latest().lost();
    vi.runAllTimers();
  };
  const pass = () => link.send({ type: "action", action: { prompt: 1, verb: "pass" } });
  return { listener, opened, latest, greet, lose, pass };
}

beforeEach(() => {
  vi.useFakeTimers();
  // Node 18 has it only as a module.
  vi.stubGlobal("crypto", webcrypto);
});

test("an unanswered request is sent again under the same id", async () => {
  const { latest, greet, lose, pass } = rig();
  greet();
  const answer = pass();
  const [id = ""] = latest().sent;
  lose();
  greet();
  expect(latest()).toMatchObject({ kind: "socket", sent: [id] });
  latest().message({ type: "done", id, version: 9 });
  await expect(answer).resolves.toBe(9);
});

test("a move that the host could not store is sent again", () => {
  const { listener, opened, latest, greet, pass } = rig();
  greet();
  void pass();
  const [id] = latest().sent;
  latest().message({ type: "refused", id, status: 503, error: "storage_failed" });
  vi.runAllTimers();
  greet();
  expect(opened.map(({ sent }) => sent)).toEqual([[id], [id]]);
  expect(listener.delayed).toHaveBeenCalledOnce();
});

test.each([
  [409, "late"],
  [500, "host_failed"],
])("one refused with %i %s is not", async (status, error) => {
  const { latest, greet, lose, pass } = rig();
  greet();
  const answer = pass();
  latest().message({ type: "refused", id: latest().sent[0], status, error });
  await expect(answer).rejects.toMatchObject({ body: { error } });
  lose();
  greet();
  expect(latest().sent).toEqual([]);
});

test("a socket that never greets gives way to polling, and the player is told only when both fail", () => {
  const { listener, opened, lose } = rig();
  lose();
  expect(listener.online).not.toHaveBeenCalled();
  lose();
  expect(listener.online).toHaveBeenCalledWith(false);
  expect(opened.map(({ kind }) => kind)).toEqual(["socket", "polling", "socket"]);
});

test("a void token ends the link for good", () => {
  const { listener, opened, latest } = rig();
  latest().message({ type: "refused", status: 401, error: "bad_token" });
  vi.runAllTimers();
  expect(listener.ended).toHaveBeenCalledWith("bad_token");
  expect(opened).toHaveLength(1);
});
