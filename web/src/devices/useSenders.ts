// Whom this page can speak as. A shared screen connects with no token, but may use those that its browser holds.
import { useEffect, useRef } from "react";
import { useKeys } from "../device/keys";
import type { Command } from "../host/http";
import { useTable } from "../table/context";
import { useComplaint } from "../ui/toasts";
import { insist, mention, type Readings, report, type Sender } from "./readings";
import type { Device } from "./roster";

export function useSenders() {
  const { code, view, held } = useTable();
  const keys = useKeys(code);
  const complain = useComplaint();
  const nobody: Sender = { code, game: String(view.world.table.game) };
  const as = (token?: string): Sender | undefined => (token ? { ...nobody, token } : undefined);
  const atSeat = (wanted?: number | null) => as(held.find(({ seat }) => seat === wanted)?.token);
  const [seat, owner] = [atSeat(view.seat), as(keys.owner)];
  const anyone = seat ?? owner ?? as(keys.station ?? keys.seats[0]);

  return {
    nobody,
    /** The seat whose hand is on the screen. */
    seat,
    owner,
    anyone,
    atSeat,
    /** Whoever may work a gadget from this page. */
    handling(device: Device) {
      if (device.seat !== undefined) return atSeat(device.seat) ?? owner;
      return view.actions.length > 0 ? seat : (owner ?? anyone);
    },
    /** These two say why if they are refused. */
    tell: async (sender: Sender | undefined, readings: Readings) =>
      sender && report(sender, readings).catch(complain),
    command: async (sender: Sender | undefined, command: Command) =>
      sender && insist(sender, command).catch(complain),
  };
}

/** Says something that the host would soon forget, for as long as there is a sender. `last` takes it back. */
export function useRepeated(
  sender: Sender | undefined,
  readings: Readings,
  everyMs: number,
  last?: Readings,
) {
  const said = JSON.stringify([sender, readings]);
  const latest = useRef({ sender, readings, last });
  latest.current = { sender, readings, last };
  useEffect(() => {
    const { sender, readings, last } = latest.current;
    if (!sender || !said) return undefined;
    let waiting = false;
    async function repeat() {
      if (!sender || waiting) return;
      waiting = true;
      await mention(sender, readings);
      waiting = false;
    }
    void repeat();
    const timer = setInterval(repeat, everyMs);
    return () => {
      clearInterval(timer);
      if (last) void mention(sender, last);
    };
  }, [said, everyMs]);
}
