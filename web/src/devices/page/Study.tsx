import { useState } from "react";
import type { ViewMode } from "../../device/settings";
import { LEVELS, levelName } from "../../panels/LevelField";
import { useTable } from "../../table/context";
import { Button, SegmentedField, Switch } from "../../ui/controls";
import { Form } from "../../ui/Form";
import { studyOf } from "../../world/devices";
import { DEVICE_KINDS, type DeviceKind } from "../roster";
import { Terms } from "../Terms";
import { say } from "../texts";
import { useSenders } from "../useSenders";

const VIEWS: ViewMode[] = ["flat", "3d", "ar"];
const LONGEST_WORD = 64;

export function StudyTerms() {
  const study = studyOf(useTable().view);
  if (!study) return null;
  return (
    <section className="study-terms" aria-label={say("study.is")}>
      <p className="field-name">{say("study.is")}</p>
      <Terms study={study} />
    </section>
  );
}

interface TicksProps<Choice> {
  label: string;
  choices: readonly Choice[];
  ticked: readonly string[];
  show(choice: Choice): string;
  onChange(ticked: Choice[]): void;
}

function Ticks<Choice extends string>({ label, choices, ticked, show, onChange }: TicksProps<Choice>) {
  const toggle = (toggled: Choice) =>
    onChange(choices.filter((choice) => ticked.includes(choice) !== (choice === toggled)));
  return (
    <fieldset className="ticks">
      <legend className="field-name">{label}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="checkbox" checked={ticked.includes(choice)} onChange={() => toggle(choice)} />
          {show(choice)}
        </label>
      ))}
    </fieldset>
  );
}

/** The host never gives the word back, so it is asked for each time that the terms are set. */
export function StudyForm() {
  const { view, words } = useTable();
  const { owner, command } = useSenders();
  const study = studyOf(view);
  const [fixed, setFixed] = useState(study?.deals ?? false);
  const [word, setWord] = useState("");
  const [devices, setDevices] = useState<readonly string[]>(study?.devices ?? DEVICE_KINDS);
  const [views, setViews] = useState<readonly string[]>(study?.views ?? VIEWS);
  const [level, setLevel] = useState(LEVELS.find((known) => known === study?.level) ?? ("free" as const));
  const terms = {
    deals: fixed ? word : undefined,
    devices: devices.length < DEVICE_KINDS.length ? devices : undefined,
    views: views.length < VIEWS.length ? views : undefined,
    level: level === "free" ? undefined : level,
  };

  return (
    <Form submit={() => command(owner, { command: "set_study", ...terms })}>
      {study ? <StudyTerms /> : <p className="soft">{say("study.help")}</p>}
      <Switch label={say("study.deals")} help={say("study.deals.help")} value={fixed} onChange={setFixed} />
      {fixed && (
        <input
          className="input"
          aria-label={say("study.word")}
          placeholder={say("study.word")}
          value={word}
          maxLength={LONGEST_WORD}
          autoComplete="off"
          autoCapitalize="none"
          required
          onChange={({ target }) => setWord(target.value)}
        />
      )}
      <Ticks
        label={say("study.devices")}
        choices={DEVICE_KINDS}
        ticked={devices}
        show={(kind: DeviceKind) => say(`kinds.${kind}`)}
        onChange={setDevices}
      />
      <Ticks
        label={say("study.views")}
        choices={VIEWS}
        ticked={views}
        show={(mode) => words.client.say(`view.${mode}`)}
        onChange={(ticked) => ticked.length > 0 && setViews(ticked)}
      />
      <SegmentedField
        label={say("study.level")}
        choices={["free", ...LEVELS] as const}
        value={level}
        show={(choice: typeof level) => (choice === "free" ? say("level.free") : levelName(choice))}
        onChange={setLevel}
      />
      <Button
        type="submit"
        look="primary"
        disabled={Object.values(terms).every((term) => term === undefined)}
      >
        {say(study ? "study.change" : "study.set")}
      </Button>
      {study && (
        <Button look="quiet" onClick={() => command(owner, { command: "set_study" })}>
          {say("study.end")}
        </Button>
      )}
    </Form>
  );
}
