import { ExternalLink, Users } from "lucide-react";
import { useState } from "react";
import { addKeys, hostKey } from "../../device/keys";
import { USUAL_RULES } from "../../home/opening";
import { createTable, tablePath } from "../../host/http";
import { Button } from "../../ui/controls";
import { Form } from "../../ui/Form";
import { SeatsField } from "../practice/SeatingFields";
import { say } from "../texts";
import { useBench } from "./context";

/** From a saved game to a real table. The studio stays open, so that the maker can go on changing the rules. */
export function FirstTable({ id, onClose }: { id: string; onClose(): void }) {
  const { check, practice } = useBench();
  const [seats, setSeats] = useState<number>();
  const [code, setCode] = useState<string>();
  const seating = practice.seating && { ...practice.seating, ...(seats && { seats }) };

  async function open() {
    const setup = { game: id, options: {}, ...seating, ...USUAL_RULES };
    const table = await createTable(setup, hostKey.get().trim());
    addKeys(table.code, { owner: table.token });
    setCode(table.code);
  }

  if (code) {
    return (
      <>
        <img className="qr" src={tablePath(code, "qr.svg")} alt={say("table.qr")} />
        <p className="table-code">{code}</p>
        <p className="centred">{say("table.scan")}</p>
        <a className="button primary light" href={`/t/${code}`} target="_blank" rel="noopener">
          <ExternalLink aria-hidden />
          {say("table.go")}
        </a>
      </>
    );
  }
  return (
    <Form submit={open}>
      <p>{say("save.offered")}</p>
      {check.sound && seating && (
        <SeatsField game={check.sound.game} value={seating.seats} onChange={setSeats} />
      )}
      <Button type="submit" look="primary" icon={Users}>
        {say("table.open")}
      </Button>
      <Button look="quiet" onClick={onClose}>
        {say("save.carry_on")}
      </Button>
    </Form>
  );
}
