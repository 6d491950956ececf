// The two sides of a picture, typed or taken from a paper size. An empty field shows what is assumed for it.
import { Ruler } from "lucide-react";
import { settings } from "../device/settings";
import { Segmented } from "../ui/controls";
import { type Measures, MM_PER_CM, SIDE_MM, type Sides } from "./sizing";
import { say } from "./texts";

/** In centimetres, as they were typed. */
export type TypedSides = Record<keyof Sides, string>;

export const UNMEASURED: TypedSides = { longer: "", shorter: "" };

const SIDES = ["longer", "shorter"] as const;
const PAPERS = [
  { name: "A5", longer: 210, shorter: 148 },
  { name: "A4", longer: 297, shorter: 210 },
  { name: "Letter", longer: 279, shorter: 216 },
  { name: "A3", longer: 420, shorter: 297 },
];

export function inCentimetres({ longer, shorter }: Sides): TypedSides {
  const written = (mm: number) => (mm / MM_PER_CM).toLocaleString(settings.get().language);
  return { longer: written(longer), shorter: written(shorter) };
}

function millimetresIn(typed: string): number | undefined {
  return typed.trim() ? Math.round(Number(typed.replace(",", ".")) * MM_PER_CM) : undefined;
}

/** Undefined while a side is not a number in range. Two sides may be given either way round. */
export function measuresOf(typed: TypedSides): Measures | undefined {
  const [longer, shorter] = SIDES.map((side) => millimetresIn(typed[side]));
  const allowed = (mm?: number) => mm === undefined || (mm >= SIDE_MM.min && mm <= SIDE_MM.max);
  if (!allowed(longer) || !allowed(shorter)) return undefined;
  return longer && shorter && shorter > longer ? { longer: shorter, shorter: longer } : { longer, shorter };
}

export const sizeAdvice = () =>
  say("size.range", { min: SIDE_MM.min / MM_PER_CM, max: SIDE_MM.max / MM_PER_CM });

interface SizeFieldProps {
  typed: TypedSides;
  assumed?: Sides;
  /** The shape is only worked out from the perspective. */
  estimated: boolean;
  onChange(typed: TypedSides): void;
}

export function SizeField({ typed, assumed, estimated, onChange }: SizeFieldProps) {
  const measures = measuresOf(typed);
  const paper = PAPERS.find((each) => SIDES.every((side) => each[side] === measures?.[side]));
  const urged = estimated && SIDES.some((side) => !typed[side].trim());
  const placeholders = assumed ? inCentimetres(assumed) : UNMEASURED;
  return (
    <fieldset className="mat-size" aria-label={say("size.title")}>
      <p className="field-name" aria-hidden data-shown={!urged}>
        {say("size.title")}
      </p>
      <p className="mat-urging" data-shown={urged}>
        <Ruler aria-hidden /> {say("size.measure")}
      </p>
      {SIDES.map((side) => (
        <label key={side}>
          {say(`size.${side}`)}
          <input
            className="input"
            inputMode="decimal"
            autoComplete="off"
            placeholder={placeholders[side]}
            value={typed[side]}
            onChange={({ target }) => onChange({ ...typed, [side]: target.value })}
          />
        </label>
      ))}
      <Segmented
        label={say("size.paper")}
        choices={PAPERS.map(({ name }) => name)}
        value={paper?.name}
        show={(name) => name}
        onChange={(name) => {
          const chosen = PAPERS.find((each) => each.name === name);
          if (chosen) onChange(inCentimetres(chosen));
        }}
      />
    </fieldset>
  );
}
