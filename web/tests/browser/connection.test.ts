import { expect, test } from "vitest";
import { button, facesInPage, hand, playableCards } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, playUntil, seatedTable } from "../fixtures/script";

const room = new Room();

async function phoneToLead() {
  const table = await seatedTable(room.host);
  const { seat } = await playUntil(room.host, table, asked("play"));
  const phone = await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) });
  await playableCards(phone).first().waitFor();
  const cardsLeft = async () =>
    Object.values((await room.host.view(table, table.tokens[seat])).order).flat().length;
  return { table, seat, phone, cardsLeft };
}

test("where the socket is refused, the game goes on by long polling", async () => {
  const { table, seat, phone, cardsLeft } = await phoneToLead();
  await phone.routeWebSocket(/socket$/, (socket) => socket.close());
  await phone.reload();
  const posted = phone.waitForRequest(/\/actions$/);
  await playableCards(phone).first().tap();
  await posted;
  await expect.poll(cardsLeft).toBe(7);
  await playUntil(room.host, table, (view) => view.seat === (seat + 3) % 4 && asked("play")(view));
  await expect.poll(() => facesInPage(phone, "trick")).toHaveLength(3);
  expect(await phone.getByRole("alert").count()).toBe(0);
});

test("a card played while the host is down is played once when it comes back", async () => {
  const { phone, cardsLeft } = await phoneToLead();
  await room.host.kill();
  await phone.getByRole("alert").getByText("Reconnecting").waitFor();
  await playableCards(phone).first().tap();
  await room.host.run();
  await phone.getByRole("alert").waitFor({ state: "detached" });
  await expect.poll(cardsLeft).toBe(7);
  await button(phone, "Take back my move").waitFor();
  expect(await hand(phone).count()).toBe(7);
  expect(await phone.locator(".toast").count()).toBe(0);
});

test("a socket that died in silence while the phone was locked is replaced on waking", async () => {
  const { table, seat, phone } = await phoneToLead();
  let sockets = 0;
  let locked = false;
  await phone.routeWebSocket(/socket$/, (socket) => {
    const first = ++sockets === 1;
    socket.connectToServer().onMessage((message) => (first && locked) || socket.send(message));
  });
  await phone.reload();
  await playableCards(phone).first().waitFor();
  locked = true;
  await playUntil(room.host, table, (view) => view.seat === (seat + 2) % 4 && asked("play")(view));
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => facesInPage(phone, "trick")).toHaveLength(2);
  expect(sockets).toBe(2);
});
