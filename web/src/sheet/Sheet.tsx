// The score paper: a line for each deal, and how each line was reckoned.
import { Fragment, type ReactNode, useState } from "react";
import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { teamsOf } from "../world/people";
import { childrenOf, findAll, numberOf, type WorldNode } from "../world/tree";
import type { View } from "../world/view";
import "./sheet.css";

interface SheetProps {
  view: View;
  words: Words;
}

export function linesOf(view: View): WorldNode[] {
  return findAll(view.world.game, "line");
}

function Paper({ view, words, children }: SheetProps & { children: ReactNode }) {
  const teams = teamsOf(view);
  return (
    <table className="sheet">
      <thead>
        <tr>
          <td />
          {teams.map(({ team }) => (
            <th key={team} scope="col" data-team={team}>
              <span>{words.team(team)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
      <tfoot>
        <tr>
          <th scope="row">{words.client.say("sheet.total")}</th>
          {teams.map(({ team, score }) => (
            <td key={team}>{score}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Entry({ view, node, children }: { view: View; node: WorldNode; children: ReactNode }) {
  return (
    <tr className={`sheet-${node.kind}`}>
      <th scope="row">{children}</th>
      {teamsOf(view).map(({ team }) => (
        <td key={team}>{numberOf(node, `value${team}`) || "–"}</td>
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

/** Every deal so far, or the latest few. A tap on one opens its reckoning. */
export function Sheet({ latest = Infinity, ...props }: SheetProps & { latest?: number }) {
  const { view, words } = props;
  const [opened, setOpened] = useState<number>();
  return (
    <Paper {...props}>
      {linesOf(view)
        .slice(-latest)
        .map((line) => (
          <Fragment key={line.id}>
            <Entry view={view} node={line}>
              <button
                type="button"
                aria-expanded={opened === line.id}
                onClick={() => setOpened(opened === line.id ? undefined : line.id)}
              >
                <Signs text={words.node(line)} />
              </button>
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
