import { isFrench } from "../cards/faces";
import { useTable } from "../table/context";
import { colourOf, seatsOf, teamsOf } from "../world/people";
import { findAll } from "../world/tree";
import { zonesOf } from "../world/zones";
import { FaceChip } from "./FaceChip";
import { say } from "./texts";

/** The cards in each team's tricks that were played on screen, and so are missing from its real pile. */
export function AlsoCount() {
  const { view, words } = useTable();
  const seats = seatsOf(view);
  const zones = zonesOf(view);
  // The last trick lies apart until the next is gathered, and belongs to whoever took it.
  const winner = findAll(view.world.game, "zone").find(({ name }) => name === "last_trick")?.winner;
  const taker = seats[Number(winner)]?.team;
  const wonBy = (team: number) =>
    zones
      .filter((zone) => (zone.name === "last_trick" ? taker : zone.team) === team)
      .flatMap(({ pieces }) => pieces)
      .flatMap(({ face, by }) => (face && by !== undefined && !seats[by]?.real ? face : []));
  const piles = teamsOf(view)
    .map(({ team }) => ({ team, faces: wonBy(team) }))
    .filter(({ faces }) => faces.length > 0);
  if (piles.length === 0) return null;

  return (
    <section className="also-count light" aria-label={say("also_count")}>
      <p>{say("also_count")}</p>
      {piles.map(({ team, faces }) => (
        <ul key={team} data-team={colourOf(team)} aria-label={words.team(team)}>
          {faces.map((face) => (
            <li key={face}>{isFrench(face) ? <FaceChip face={face} /> : words.card(face)}</li>
          ))}
        </ul>
      ))}
    </section>
  );
}
