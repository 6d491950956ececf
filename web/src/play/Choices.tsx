import { ArrowLeft } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useHinted } from "../advice/hinted";
import { useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import { Button, IconButton, Segmented, Stepper } from "../ui/controls";
import { useChange } from "../ui/useChange";
import { dialsOf } from "../world/devices";
import type { Action, Range } from "../world/view";
import { captionOf, fieldName, helpOf, needsLabels, questionOf } from "./captions";
import {
  actionFor,
  type Choice,
  choicesOf,
  chosenValue,
  describedBy,
  isList,
  isPlain,
  openFields,
  type Selection,
  select,
  selectionOf,
} from "./grouping";
import { isPressed } from "./tapping";
import "./choices.css";

interface ChoicesProps {
  actions: Action[];
  /** What the controls of the choice that it describes start from, as far as it is legal. */
  initial?: Selection;
  /** The verb that has been pressed and needs more, where the table must know it too. */
  pressed?: [verb: string | undefined, press: (verb?: string) => void];
  onChoose(action: Action): void;
}

type ChoiceProps = Pick<ChoicesProps, "initial" | "onChoose"> & { choice: Choice };

/** So many actions can each have a button, and so many verbs can show their controls at once. */
const AT_ONCE = { actions: 4, verbs: 3 };

interface ChoiceButtonProps {
  caption: string;
  help?: string;
  primary?: boolean;
  hinted: boolean;
  onClick(): void;
}

function ChoiceButton({ caption, help, primary, hinted, onClick }: ChoiceButtonProps) {
  const helpId = useId();
  return (
    <Button
      look={primary ? "primary" : "plain"}
      aria-describedby={help && helpId}
      data-hinted={hinted || undefined}
      onClick={onClick}
    >
      <Signs text={caption} />
      {help && (
        <small id={helpId} aria-hidden>
          <Signs text={help} />
        </small>
      )}
    </Button>
  );
}

function ActionButton({
  action,
  primary,
  onChoose,
}: { action: Action; primary?: boolean } & Pick<ChoicesProps, "onChoose">) {
  const { words } = useTable();
  const [caption, help] = [captionOf(words, action), helpOf(words, action)];
  const hinted = useHinted().is(action);
  return <ChoiceButton {...{ caption, help, primary, hinted }} onClick={() => onChoose(action)} />;
}

/** A button for each value of the one field that is left to choose. */
function ValueButtons({ choice, onChoose }: ChoiceProps) {
  const { words } = useTable();
  const hint = useHinted();
  const { actions, fields } = choice;
  const name = fields[0]?.name ?? "";
  const buttons = actions.map((action) => (
    <ChoiceButton
      key={String(action[name])}
      caption={words.value(name, action[name] ?? false)}
      hinted={hint.is(action)}
      onClick={() => onChoose(action)}
    />
  ));
  const label = `${captionOf(words, actions[0], [name])}: ${fieldName(words, name).toLowerCase()}`;
  return (
    <>
      {needsLabels(words, choice) && <p className="choice-label">{label}</p>}
      {buttons}
    </>
  );
}

/** A range of more steps than this is too long to tap through. */
const MOST_STEPS = 20;

const isLong = ({ min, max, step }: Range) => (max - min) / step > MOST_STEPS;

interface ComposerProps extends ChoiceProps {
  /** No other choice is in sight, so there is room for sliders. */
  alone?: boolean;
  children?: ReactNode;
}

function Composer({ choice, initial = {}, alone, onChoose, children }: ComposerProps) {
  const { words } = useTable();
  const { move } = useHinted();
  const suggested = move?.verb === choice.verb ? selectionOf(choice, move) : undefined;
  const [selection, setSelection] = useState(suggested ?? initial);
  useChange(move, () => suggested && setSelection(suggested));
  const action = actionFor(choice, selection);
  const ranges = dialsOf(action);
  const sliders = ranges.filter(([, range]) => alone && isLong(range));
  const labelled = (name: string, control: ReactNode) =>
    needsLabels(words, choice) ? (
      <div key={name} className="choice-field">
        <span aria-hidden>{fieldName(words, name)}</span>
        {control}
      </div>
    ) : (
      control
    );
  return (
    <>
      <div className="choice-fields">
        {choice.fields.map(({ name, values }) =>
          labelled(
            name,
            <Segmented
              key={name}
              label={fieldName(words, name)}
              choices={values}
              value={chosenValue(choice, selection, name)}
              show={(value) => <Signs text={words.value(name, value)} />}
              onChange={(value) => setSelection(select(selection, name, value))}
            />,
          ),
        )}
        {ranges.map(([name, range]) =>
          labelled(
            name,
            <Stepper
              key={name}
              label={fieldName(words, name)}
              range={range}
              value={Number(action[name])}
              onChange={(value) => setSelection(select(selection, name, value))}
            />,
          ),
        )}
        {sliders.map(([name, { min, max, step }]) => (
          <input
            key={name}
            type="range"
            className="choice-slider"
            aria-label={fieldName(words, name)}
            {...{ min, max, step }}
            value={Number(action[name])}
            onChange={({ target }) => setSelection(select(selection, name, target.valueAsNumber))}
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

/** The second step, after a verb has been pressed. The focus follows, since the verb's button has gone. */
function Particulars({ choice, onChoose, back }: ChoiceProps & { back(): void }) {
  const { words } = useTable();
  const backButton = (
    <IconButton icon={ArrowLeft} label={words.client.say("back")} autoFocus onClick={back} />
  );
  if (!isList(choice))
    return (
      <Composer alone {...{ choice, onChoose }}>
        {backButton}
      </Composer>
    );
  return (
    <div className="choice-buttons choice-values">
      {backButton}
      <ValueButtons {...{ choice, onChoose }} />
    </div>
  );
}

/**
 * Any list of actions as buttons, with segments for the fields that differ and steppers for ranges.
 * Where that would be too much at once, or the game has a question for the verb, the verb comes first.
 */
export function Choices({ actions, initial = {}, pressed, onChoose }: ChoicesProps) {
  const { view, words } = useTable();
  // Where a piece can be moved, a lone button is only the way not to.
  const canMove = view.actions.some(({ piece, square }) => piece !== undefined && square !== undefined);
  const hint = useHinted();
  const own = useState<string>();
  const [verb, press] = pressed ?? own;
  const choices = choicesOf(actions);
  const chosen = choices.find((choice) => choice.verb === verb);
  const unlisted = choices.filter(
    (choice) => !isPlain(choice) && !isList(choice) && !questionOf(words, choice.verb),
  );
  const composed = choices.length <= AT_ONCE.verbs ? unlisted : [];

  function buttonsFor(choice: Choice): ReactNode {
    const alike = choice.actions;
    const captions = alike.map((action) => captionOf(words, action));
    const key = choice.verb;
    if (isPlain(choice))
      return (
        <ActionButton
          key={key}
          action={alike[0]}
          primary={choices.length === 1 && !canMove}
          onChoose={onChoose}
        />
      );
    if (
      isList(choice) &&
      actions.length <= AT_ONCE.actions &&
      new Set(captions).size === alike.length &&
      choices.length > 1
    )
      return alike.map((action, index) => (
        <ActionButton key={key + captions[index]} {...{ action, onChoose }} />
      ));
    if (isList(choice) && choices.length === 1) return <ValueButtons key={key} {...{ choice, onChoose }} />;
    const open = openFields(choice);
    const [caption, help] = [captionOf(words, alike[0], open), helpOf(words, alike[0], open)];
    const hinted = hint.move?.verb === choice.verb && isPressed(hint.move);
    return <ChoiceButton key={key} {...{ caption, help, hinted }} onClick={() => press(choice.verb)} />;
  }
  const buttons = choices.filter((choice) => !composed.includes(choice)).map(buttonsFor);

  if (chosen) {
    // Whoever keeps track of the verb asks the question in their own headline.
    const question = !pressed && questionOf(words, chosen.verb);
    return (
      <div className="choices">
        {question && <p className="choice-question centred">{question}</p>}
        <Particulars choice={chosen} onChoose={onChoose} back={() => press()} />
      </div>
    );
  }
  return (
    <div className="choices">
      {composed.map((choice) => (
        <Composer
          key={choice.verb}
          initial={choice === describedBy(composed, initial) ? initial : {}}
          {...{ choice, onChoose }}
        >
          {choice === composed.at(-1) && buttons}
        </Composer>
      ))}
      {composed.length === 0 && (
        <div className={choices.length === 1 ? "choice-buttons choice-values" : "choice-buttons"}>
          {buttons}
        </div>
      )}
    </div>
  );
}
