import { type ReactNode, useState } from "react";
import { useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import { Button, Segmented, Stepper } from "../ui/controls";
import type { Action } from "../world/view";
import {
  actionFor,
  type Choice,
  choicesOf,
  chosenValue,
  describedBy,
  type Selection,
  select,
} from "./grouping";
import "./choices.css";

interface ChoicesProps {
  actions: Action[];
  /** What the controls of the choice that it describes start from, as far as it is legal. */
  initial?: Selection;
  onChoose(action: Action): void;
}

function isPlain({ fields, actions }: Choice): boolean {
  return fields.length === 0 && !actions[0].ranges;
}

function ActionButton({
  action,
  primary,
  onChoose,
}: { action: Action; primary: boolean } & Pick<ChoicesProps, "onChoose">) {
  const { words } = useTable();
  return (
    <Button look={primary ? "primary" : "plain"} onClick={() => onChoose(action)}>
      <Signs text={words.say(`action.${action.verb}`, action)} />
    </Button>
  );
}

function Composer({
  choice,
  initial = {},
  onChoose,
  children,
}: Omit<ChoicesProps, "actions"> & { choice: Choice; children: ReactNode }) {
  const { words } = useTable();
  const [selection, setSelection] = useState(initial);
  const action = actionFor(choice, selection);
  return (
    <>
      <div className="choice-fields">
        {choice.fields.map(({ name, values }) => (
          <Segmented
            key={name}
            label={words.say(`field.${name}`)}
            choices={values}
            value={chosenValue(choice, selection, name)}
            show={(value) => <Signs text={words.value(name, value)} />}
            onChange={(value) => setSelection(select(selection, name, value))}
          />
        ))}
        {Object.entries(action.ranges ?? {}).map(([name, range]) => (
          <Stepper
            key={name}
            label={words.say(`field.${name}`)}
            range={range}
            value={Number(action[name])}
            onChange={(value) => setSelection(select(selection, name, value))}
          />
        ))}
      </div>
      <div className="choice-buttons">
        {children}
        <ActionButton action={action} primary onChoose={onChoose} />
      </div>
    </>
  );
}

/** Any list of actions as buttons, with segments for the fields that differ and steppers for ranges. */
export function Choices({ actions, initial = {}, onChoose }: ChoicesProps) {
  const choices = choicesOf(actions);
  const composed = choices.filter((choice) => !isPlain(choice));
  const plain = choices
    .filter(isPlain)
    .map(({ verb, actions: [action] }) => (
      <ActionButton key={verb} action={action} primary={choices.length === 1} onChoose={onChoose} />
    ));

  return (
    <div className="choices">
      {composed.map((choice) => (
        <Composer
          key={choice.verb}
          initial={choice === describedBy(composed, initial) ? initial : {}}
          {...{ choice, onChoose }}
        >
          {choice === composed.at(-1) && plain}
        </Composer>
      ))}
      {composed.length === 0 && <div className="choice-buttons">{plain}</div>}
    </div>
  );
}
