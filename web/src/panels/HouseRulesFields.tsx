import type { Game, GameOption, HouseRules } from "../host/http";
import { readable, type Texts } from "../texts/texts";
import { SegmentedField, Switch } from "../ui/controls";
import { LevelField } from "./LevelField";
import { say } from "./texts";

const PACES: HouseRules["pace"][] = ["slow", "normal", "quick"];
const TIMERS_S = [0, 15, 30, 60, 120];

interface HouseRulesProps {
  game: Game;
  /** The game's own. */
  texts: Texts;
  rules: HouseRules;
  locked?: { options: boolean; timing: boolean };
  onChange(change: Partial<HouseRules>): void;
}

/** The usual choices, and the table's own if a script chose something else. */
function including<Value>(choices: Value[], value: Value): Value[] {
  return choices.includes(value) ? choices : [...choices, value];
}

export function HouseRulesFields({ game, texts, rules, locked, onChange }: HouseRulesProps) {
  function optionField({ name, choices, default: usual }: GameOption) {
    const value = rules.options[name] ?? usual;
    const wording = {
      label: texts.find(`option.${name}`) ?? readable(name),
      help: texts.find(`option.${name}.help`),
    };
    const set = (chosen: number | boolean) =>
      onChange({ options: { ...rules.options, [name]: Number(chosen) } });
    if (choices.join() === "0,1")
      return <Switch key={name} {...wording} value={value === 1} onChange={set} />;
    const show = (choice: number) => texts.find(`value.${name}.${choice}`) ?? choice;
    return <SegmentedField key={name} {...wording} {...{ choices, value, show }} onChange={set} />;
  }

  return (
    <>
      {game.options.length > 0 && (
        <fieldset className="stack" disabled={locked?.options}>
          {game.options.map(optionField)}
        </fieldset>
      )}
      <fieldset className="stack" disabled={locked?.timing}>
        {!game.arena && (
          <>
            <LevelField value={rules.level} onChange={(level) => onChange({ level })} />
            <Switch
              label={say("house.hints")}
              help={say("house.hints.help")}
              value={rules.hints}
              onChange={(hints) => onChange({ hints })}
            />
          </>
        )}
        <SegmentedField
          label={say("house.pace")}
          choices={including(PACES, rules.pace)}
          value={rules.pace}
          show={(pace) => say(`pace.${pace}`)}
          onChange={(pace) => onChange({ pace })}
        />
        <SegmentedField
          label={say("house.timer")}
          choices={including(TIMERS_S, rules.timer)}
          value={rules.timer}
          show={(count) => say(count === 0 ? "timer.none" : "timer.seconds", { count })}
          onChange={(timer) => onChange({ timer })}
        />
      </fieldset>
    </>
  );
}
