import { useState } from "react";
import { addKeys } from "../device/keys";
import { changeSettings, settings } from "../device/settings";
import { takeSeat } from "../host/http";
import { useTable } from "../table/context";
import { Button, NameField } from "../ui/controls";
import { Form } from "../ui/Form";
import { seatsOf } from "../world/people";

/** Asks for a name, offering those for which seats are kept, and takes a seat for this device. */
export function SeatForm({ onSeated }: { onSeated?(): void }) {
  const { code, view, words, held } = useTable();
  const { say } = words.client;
  const first = held.length === 0;
  const [name, setName] = useState(first ? settings.get().name : "");
  const seats = seatsOf(view);
  const anyOpen = seats.some(({ open }) => open);
  const expected = seats.flatMap((seat) => (seat.occupant !== "person" && seat.expected) || []);

  async function sit(nickname: string) {
    const { token } = await takeSeat(code, nickname);
    if (first) changeSettings({ name: nickname });
    addKeys(code, { seats: [token] });
    onSeated?.();
  }

  if (!anyOpen && expected.length === 0) return <p className="centred">{say("join.full")}</p>;
  return (
    <>
      {expected.length > 0 && (
        <fieldset className="expected" aria-label={say("join.expected")}>
          <p className="field-name">{say("join.expected")}</p>
          {expected.map((reserved) => (
            <Form key={reserved} submit={() => sit(reserved)}>
              <Button type="submit">{reserved}</Button>
            </Form>
          ))}
        </fieldset>
      )}
      {anyOpen && (
        <Form submit={() => sit(name.trim())}>
          <NameField label={say(first ? "join.name" : "join.their_name")} value={name} onChange={setName} />
          <Button type="submit" look="primary">
            {say("join.sit")}
          </Button>
        </Form>
      )}{" "}
    </>
  );
}
