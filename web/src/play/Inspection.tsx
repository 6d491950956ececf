import { PictureView } from "../pictures/PictureView";
import { useGameArt } from "../pictures/useGameArt";
import { useTable } from "../table/context";
import { countersOf, nodeIn, talliesOf } from "../world/figures";
import { textOf } from "../world/tree";
import "./inspection.css";

/** What the piece or card that has been tapped is, if the game has anything to say of it. */
export function Inspection({ id }: { id: number }) {
  const { view, words } = useTable();
  const art = useGameArt(view, words);
  const node = nodeIn(view, id);
  if (!node) return null;
  const face = textOf(node, "card");
  const help = words.say(face ? `help.card.${face}` : `help.name.${node.name}`, node);
  const tallies = talliesOf(node, countersOf(view));
  const picture = art.front({ id, kind: node.kind, face, shown: false, node });
  if (!help && tallies.length === 0) return null;
  return (
    <section className="inspection paper" aria-label={words.thing(id)}>
      <div className="inspection-picture" data-kind={node.kind}>
        {picture && <PictureView picture={picture} />}
      </div>
      <p>
        <strong>{words.thing(id)}</strong> {help}
      </p>
      <dl>
        {tallies.map(({ name, value, most }) => (
          <div key={name}>
            <dt>{words.counter(name)}</dt>
            <dd>
              {words.value(name, value)}
              {most !== undefined && `/${most}`}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
