// The controls from which every form and choice is made.
import { type LucideIcon, Minus, Plus } from "lucide-react";
import { type ButtonHTMLAttributes, type ReactNode, useId } from "react";
import { useTexts } from "../texts/loading";
import type { Range } from "../world/view";
import "./controls.css";

type NativeButton = ButtonHTMLAttributes<HTMLButtonElement>;

interface ButtonProps extends NativeButton {
  look?: "primary" | "plain" | "quiet";
  icon?: LucideIcon;
}

export function Button({ look = "plain", icon: Icon, className = "", children, ...rest }: ButtonProps) {
  const classes = `button ${look === "primary" ? "primary light" : look} ${className}`;
  return (
    <button type="button" className={classes} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends NativeButton {
  icon: LucideIcon;
  label: string;
  /** Shows a dot: there is something new behind it. */
  marked?: boolean;
}

export function IconButton({ icon: Icon, label, marked, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      data-marked={marked}
      {...rest}
    >
      <Icon aria-hidden />
    </button>
  );
}

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface SegmentedProps<Value> extends Control<Value> {
  choices: readonly Value[];
  show(value: Value): ReactNode;
}

export function Segmented<Value>({ label, value, onChange, choices, show }: SegmentedProps<Value>) {
  const group = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={String(choice)}>
          <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
          {show(choice)}
        </label>
      ))}
    </div>
  );
}

/** A segmented choice under its name, for forms. */
export function SegmentedField<Value>({ help, ...choice }: SegmentedProps<Value> & { help?: string }) {
  return (
    <div className="field">
      <span className="field-name" aria-hidden>
        {choice.label}
      </span>
      <Segmented {...choice} />
      {help && <span className="soft">{help}</span>}
    </div>
  );
}

export function Stepper({ label, value, onChange, range }: Control<number> & { range: Range }) {
  const { say } = useTexts();
  const { min, max, step } = range;
  return (
    <fieldset className="stepper" aria-label={label}>
      <IconButton
        icon={Minus}
        label={say("less")}
        disabled={value - step < min}
        onClick={() => onChange(value - step)}
      />
      <output>{value}</output>
      <IconButton
        icon={Plus}
        label={say("more")}
        disabled={value + step > max}
        onClick={() => onChange(value + step)}
      />
    </fieldset>
  );
}

export function Switch({ label, value, onChange, help }: Control<boolean> & { help?: string }) {
  return (
    <label className="switch">
      <span className="grow">
        <span className="field-name">{label}</span>
        {help && <div className="soft">{help}</div>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={value}
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

/** The host's limit on the names of players and teams. */
export const LONGEST_NAME = 32;

/** Spaces alone leave it empty, so that its form asks for a name. */
export function NameField({
  label,
  value,
  onChange,
  autoComplete = "given-name",
}: Control<string> & { autoComplete?: string }) {
  return (
    <label className="field">
      <span className="field-name">{label}</span>
      <input
        className="input"
        value={value}
        maxLength={LONGEST_NAME}
        autoComplete={autoComplete}
        enterKeyHint="go"
        required
        onChange={({ target }) => onChange(target.value.trim() ? target.value : "")}
      />
    </label>
  );
}
