import { type ReactNode, useState } from "react";
import type { Reference } from "../api";
import { useBench } from "../bench/context";
import { say } from "../texts";
import { Snippet } from "./Snippet";

interface Entry {
  group: string;
  name: string;
  heading: ReactNode;
  purpose: string;
  details?: { name: string; purpose: string }[];
}

function entriesOf({ functions, hooks, elements, steps }: Reference): Entry[] {
  return [
    ...functions.map(({ group, name, usage, purpose }) => ({
      group,
      name,
      purpose,
      heading: <Snippet code={usage} />,
    })),
    ...hooks.map(({ name, purpose }) => ({
      group: say("reference.hooks"),
      name,
      purpose,
      heading: <Snippet code={name} />,
    })),
    ...elements.map(({ name, purpose, attributes }) => ({
      group: say("reference.elements"),
      name,
      purpose,
      heading: <code className="snippet xml-tag">{`<${name}>`}</code>,
      details: attributes,
    })),
    ...steps.map(({ name, purpose }) => ({
      group: say("reference.steps"),
      name,
      purpose,
      heading: <code className="snippet">{name}</code>,
    })),
  ];
}

/** Those whose name holds the query come first, under no heading but their own. */
function search(entries: Entry[], query: string): Map<string, Entry[]> {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const holdsAll = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const named = entries.filter(({ name }) => words.length > 0 && holdsAll(name));
  const groups = new Map<string, Entry[]>(named.length > 0 ? [[say("reference.by_name"), named]] : []);
  for (const entry of entries) {
    const { group, name, purpose, details = [] } = entry;
    const text = [group, name, purpose, ...details.flatMap((detail) => [detail.name, detail.purpose])].join(
      " ",
    );
    if (holdsAll(text) && !named.includes(entry)) groups.set(group, [...(groups.get(group) ?? []), entry]);
  }
  return groups;
}

/** Every built-in, element and step, from the table that the host checks games against. */
export function ReferencePane() {
  const { reference } = useBench();
  const [query, setQuery] = useState("");
  const groups = search(entriesOf(reference), query);
  return (
    <div className="reference side-sheet light">
      <input
        className="input"
        type="search"
        aria-label={say("reference.search")}
        placeholder={say("reference.search")}
        data-own-undo
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <div className="side-scroll">
        {groups.size === 0 && <p className="soft centred">{say("reference.none")}</p>}
        {[...groups].map(([group, entries]) => (
          <section key={group}>
            <h2>{group}</h2>
            {entries.map(({ group: home, name, heading, purpose, details }) => (
              <article key={`${home} ${name}`}>
                {heading}
                <p>{purpose}</p>
                {details?.map((detail) => (
                  <p key={detail.name} className="reference-detail">
                    <code className="snippet xml-attribute">{detail.name}</code> {detail.purpose}
                  </p>
                ))}
              </article>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}
