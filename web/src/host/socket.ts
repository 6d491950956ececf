// A table over a WebSocket. A socket can die without a word when a phone locks, so silence counts as loss.
import type { OpenChannel } from "./channel";
import { tablePath } from "./http";

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 5_000;

export const openSocket: OpenChannel = ({ code, token }, listener) => {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + tablePath(code, "socket"));
  const pings = setInterval(probe, PING_EVERY_MS);
  let patience: ReturnType<typeof setTimeout> | undefined = setTimeout(lose, ANSWER_WITHIN_MS);

  function tell(message: object) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function say(message: object) {
    tell(message);
    patience ??= setTimeout(lose, ANSWER_WITHIN_MS);
  }

  function probe() {
    say({ type: "ping" });
  }

  function close() {
    clearInterval(pings);
    clearTimeout(patience);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lose() {
    close();
    listener.lost();
  }

  socket.binaryType = "arraybuffer";
  socket.onopen = () => say({ type: "hello", token });
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    clearTimeout(patience);
    patience = undefined;
    if (typeof data === "string") listener.message(JSON.parse(data));
    else listener.frame(data);
  };
  return { send: (id, request) => say({ ...request, id }), tell, probe, close };
};
