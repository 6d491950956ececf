import { FacePicker } from "../real/FacePicker";
import { say } from "../real/texts";
import { useTableToken } from "../real/useTableToken";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { findAll, numberOf, textOf } from "../world/tree";
import type { Meaning } from "./Reporter";

interface TeachingProps {
  marker?: number;
  /** What the markers in sight stand for now. */
  seen?: Meaning[];
  done(): void;
}

/** Makes the marker that is shown to the camera stand for a card or a piece. */
export function Teaching({ marker, seen, done }: TeachingProps) {
  const { view, words } = useTable();
  const { stationToken, send } = useTableToken();
  const taught = findAll(view.world.table, "marker").find((node) => node.marker === marker);
  const { card, piece } = taught
    ? { card: textOf(taught, "card"), piece: numberOf(taught, "piece") }
    : (seen?.find((meaning) => meaning.marker === marker) ?? {});
  const meaning = card ? words.card(card) : piece !== undefined && words.placed(piece);
  const pieces = findAll(view.world.game, "piece").sort((a, b) =>
    words.thing(a.id).localeCompare(words.thing(b.id)),
  );
  const teach = (what: Omit<Meaning, "marker">) =>
    void send({ command: "teach", marker, ...what }, stationToken);

  return (
    <>
      <div role="status">
        <h2>{say(marker === undefined ? "teach.show" : "teach.which")}</h2>
        {marker === undefined && <p>{say("teach.help")}</p>}
        {marker !== undefined && (
          <p>{meaning ? say("teach.is", { marker, meaning }) : say("teach.unknown", { marker })}</p>
        )}
      </div>
      {marker !== undefined && <FacePicker chosen={card} onPick={(face) => teach({ card: face })} />}
      <div className="station-buttons">
        {marker !== undefined &&
          pieces.map(({ id }) => (
            <Button key={id} aria-pressed={id === piece} onClick={() => teach({ piece: id })}>
              {words.placed(id)}
            </Button>
          ))}
        {meaning && <Button onClick={() => teach({})}>{say("teach.forget")}</Button>}
        <Button look="primary" onClick={done}>
          {say("done")}
        </Button>
      </div>
    </>
  );
}
