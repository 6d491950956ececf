import { LEVELS, levelName } from "../panels/LevelField";
import { useTable } from "../table/context";
import type { Study } from "../world/devices";
import { DEVICE_KINDS } from "./roster";
import { say } from "./texts";
import "./devices.css";

/** A study's terms, in sentences. */
export function Terms({ study: { deals, devices, views, level } }: { study: Study }) {
  const { client } = useTable().words;
  const kinds = DEVICE_KINDS.filter((kind) => devices?.includes(kind)).map((kind) => say(`kinds.${kind}`));
  const bots = LEVELS.find((known) => known === level);
  const terms = [
    deals && say("terms.deals"),
    devices &&
      say(kinds.length > 0 ? "terms.devices" : "terms.no_devices", {
        list: client.list(kinds).toLowerCase(),
      }),
    views && say("terms.views", { list: client.list(views.map((mode) => client.say(`view.${mode}`))) }),
    bots && say("terms.level", { level: levelName(bots) }),
  ].filter(Boolean);
  return (
    <ul className="terms">
      {terms.map((term) => (
        <li key={String(term)}>{term}</li>
      ))}
    </ul>
  );
}
