import { Download } from "lucide-react";
import { useState } from "react";
import { addKeys, anyToken, keysFor } from "../device/keys";
import { CodeField } from "../home/CodeField";
import { ownName } from "../home/opening";
import { fetchHost, takeSeat } from "../host/http";
import { fetchLevel, keepLevel, type Level, sendDrawing } from "../ink/levels";
import { say } from "../ink/texts";
import { complainOfDrawing } from "../ink/Ways";
import { Ticket } from "../panels/Ticket";
import { navigate } from "../routes";
import { useTable } from "../table/context";
import { Button, NameField } from "../ui/controls";
import { Form } from "../ui/Form";
import { textOf } from "../world/tree";
import { rememberLevel } from "./saved";
import type { Sheet } from "./sheets";

/** Takes a seat there if this device has none, lays the level, and goes there. */
function SendToTable({ level }: { level: Level }) {
  const { words } = useTable();
  const [code, setCode] = useState("");

  async function send() {
    if (!anyToken(keysFor(code)))
      addKeys(code, { seats: [(await takeSeat(code, ownName(words.client))).token] });
    await sendDrawing(code, anyToken(keysFor(code)), level).then(
      () => navigate(`/t/${code}`),
      (error) => complainOfDrawing(words.client, error),
    );
  }

  return (
    <Form className="field" submit={send}>
      <span className="field-name">{say("share.screen")}</span>
      <div className="row">
        <CodeField value={code} onChange={setCode} />
        <Button type="submit" className="share-send">
          {say("share.send")}
        </Button>
      </div>
    </Form>
  );
}

/** Names the page and has the host keep it; then gives it as a QR code, a link and a file. */
export function Sharing({ sheet, title }: { sheet: Sheet; title: string }) {
  const { code, view, voice, words } = useTable();
  const [name, setName] = useState(title || say("share.untitled"));
  const [kept, setKept] = useState<{ id: string; level: Level }>();

  async function save() {
    const { picture } = sheet.source ? await fetchLevel(sheet.source) : { picture: undefined };
    const level = {
      ...sheet,
      name,
      picture,
      shapes: sheet.shapes.map((shape) => ({ ...shape, key: undefined })),
    };
    const id = await keepLevel(code, voice?.address.token, level);
    rememberLevel({ id, name });
    setKept({ id, level });
  }

  if (!kept)
    return (
      <Form submit={() => save().catch((error) => complainOfDrawing(words.client, error))}>
        <NameField label={say("share.name")} value={name} onChange={setName} autoComplete="off" />
        <p className="soft">{say("share.help")}</p>
        <Button type="submit" look="primary">
          {say("share.save")}
        </Button>
      </Form>
    );
  const address = async () =>
    new URL(`/l/${textOf(view.world.table, "game")}/${kept.id}`, (await fetchHost()).url).href;
  return (
    <>
      <Ticket edition={kept.id} label={say("share.qr")} issue={address}>
        <p className="centred">{say("share.scan")}</p>
      </Ticket>
      <SendToTable level={kept.level} />
      <a className="button" href={`/api/levels?id=${kept.id}`} download={`${name}.level.json`}>
        <Download aria-hidden />
        {say("share.download")}
      </a>
    </>
  );
}
