import { Trash2 } from "lucide-react";
import { FORMAT, type Level, sendDrawing } from "../../ink/levels";
import { levelOnMat } from "../../ink/onMat";
import type { Footing } from "../../ink/Scanner";
import { say } from "../../ink/texts";
import { Ways } from "../../ink/Ways";
import { useMatPicture } from "../../mats/useMatPicture";
import { useTableToken } from "../../real/useTableToken";
import { useTable } from "../../table/context";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import type { Layout } from "../layout";

/** Making walls of a drawing, in place of any that there are. */
export default function DrawnWalls({ layout: { felt, bodies }, close }: { layout: Layout; close(): void }) {
  const { code } = useTable();
  const { token } = useTableToken();
  const mat: Footing = {
    picture: useMatPicture().value,
    place: ({ drawing, sighting }, frame) => levelOnMat(drawing, sighting, frame, felt),
  };
  const send = (level: Level, onMat = false) =>
    sendDrawing(code, token, { ...level, picture: undefined }, onMat).then(close);

  return (
    <Dialog title={say("walls.title")} onClose={close}>
      <p className="soft">{say("walls.help")}</p>
      <Ways {...{ mat, send }} aspect={felt.width / felt.height} deed={say("walls.build")} />
      {bodies.some(({ model }) => model.drawn) && (
        <Form submit={() => send({ format: FORMAT, ...felt, shapes: [] })}>
          <Button type="submit" look="quiet" icon={Trash2}>
            {say("walls.remove")}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
