// The score paper: a line for each deal, and how each line was reckoned.
import { type CSSProperties, Fragment, type ReactNode, useState } from "react";
import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { isReckoned, linesOf, sidesOf } from "../world/scores";
import { keepsScoreOnly } from "../world/surface";
import { childrenOf, numberOf, seatsIn, type WorldNode } from "../world/tree";
import type { View } from "../world/view";
import "./sheet.css";

interface SheetProps {
  view: View;
  words: Words;
}

function Paper({ view, words, children }: SheetProps & { children: ReactNode }) {
  const sides = sidesOf(view);
  return (
    <table className="sheet" style={{ "--sides": sides.length } as CSSProperties}>
      <thead>
        <tr>
          <td />
          {sides.map(({ side, colour }) => (
            <th key={side} scope="col" data-team={colour}>
              <span>{words.side(side)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
      <tfoot>
        <tr>
          <th scope="row">{words.client.say("sheet.total")}</th>
          {sides.map(({ side, score }) => (
            <td key={side}>{score}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Entry({ view, node, children }: { view: View; node: WorldNode; children: ReactNode }) {
  const blank = seatsIn(numberOf(node, "blank"));
  return (
    <tr className={`sheet-${node.kind}`}>
      <th scope="row">{children}</th>
      {sidesOf(view).map(({ side }) => (
        <td key={side}>{blank.includes(side) ? "" : numberOf(node, `value${side}`) || "–"}</td>
      ))}
    </tr>
  );
}

function Rows({ view, words, line }: SheetProps & { line: WorldNode }) {
  return childrenOf(line, "row").map((row) => (
    <Entry key={row.id} view={view} node={row}>
      <Signs text={words.node(row)} />
    </Entry>
  ));
}

/** Every deal so far, or the latest few. A tap on one opens its reckoning. Those that can be changed are numbered. */
export function Sheet({ latest = Infinity, ...props }: SheetProps & { latest?: number }) {
  const { view, words } = props;
  const [opened, setOpened] = useState<number>();
  const lines = linesOf(view);
  return (
    <Paper {...props}>
      {lines.slice(-latest).map((line) => (
        <Fragment key={line.id}>
          <Entry view={view} node={line}>
            {keepsScoreOnly(view) && <span className="sheet-number">{lines.indexOf(line) + 1}. </span>}
            {isReckoned(line) ? (
              <button
                type="button"
                aria-expanded={opened === line.id}
                onClick={() => setOpened(opened === line.id ? undefined : line.id)}
              >
                <Signs text={words.node(line)} />
              </button>
            ) : (
              <Signs text={words.node(line)} />
            )}
          </Entry>
          {opened === line.id && <Rows {...props} line={line} />}
        </Fragment>
      ))}
    </Paper>
  );
}

/** One deal, worked through to what is written down for it. */
export function Reckoning({ line, ...props }: SheetProps & { line: WorldNode }) {
  return (
    <Paper {...props}>
      <Rows {...props} line={line} />
      <Entry view={props.view} node={line}>
        {props.words.client.say("sheet.this_deal")}
      </Entry>
    </Paper>
  );
}
