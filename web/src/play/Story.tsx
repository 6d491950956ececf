import { Signs } from "../texts/Signs";
import type { Words } from "../texts/words";
import { findAll } from "../world/tree";
import type { View } from "../world/view";
import "./story.css";

export const hasTricks = ({ world }: View) =>
  findAll(world.game, "zone").some(({ arrange }) => arrange === "thrown");

/** A trick on the table shows what has happened. A game without one, or with more to say, is told in words. */
export function isTold(view: View): boolean {
  return !hasTricks(view) || (view.story ?? []).some(({ event }) => event.kind === "text");
}

interface StoryProps {
  view: View;
  words: Words;
}

export function toldLines({ view: { story = [] }, words }: StoryProps) {
  const sinceStart = story.slice(story.findLastIndex(({ event }) => event.kind === "started") + 1);
  return sinceStart
    .map(({ serial, event }) => ({ serial, text: words.event(event) }))
    .filter(({ text }) => text);
}

const MOST_IN_SIGHT = 8;

/** The latest happenings, newest at the foot, as many as there is room for. A screen reader has its own log. */
export function Story(props: StoryProps) {
  return (
    <ol className="story" aria-hidden>
      {toldLines(props)
        .slice(-MOST_IN_SIGHT)
        .map(({ serial, text }) => (
          <li key={serial}>
            <Signs text={text} />
          </li>
        ))}
    </ol>
  );
}
