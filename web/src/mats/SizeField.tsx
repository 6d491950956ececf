import { SegmentedField } from "../ui/controls";
import type { Measures } from "./making";
import { say } from "./texts";

const PAPERS = {
  A5: { longer: 210, shorter: 148 },
  A4: { longer: 297, shorter: 210 },
  Letter: { longer: 279, shorter: 216 },
  A3: { longer: 420, shorter: 297 },
};
const OTHER = "other";
const CHOICES = [...(Object.keys(PAPERS) as (keyof typeof PAPERS)[]), OTHER] as const;
const LONGER_CM = { min: 10, max: 200 };
const MM_PER_CM = 10;

export interface ChosenSize {
  paper: (typeof CHOICES)[number];
  /** The longer side of any other size, as it was typed. */
  centimetres: string;
}

export const USUAL_SIZE: ChosenSize = { paper: "A4", centimetres: "30" };

/** Undefined while what is typed is out of range. */
export function measuresOf({ paper, centimetres }: ChosenSize): Measures | undefined {
  if (paper !== OTHER) return PAPERS[paper];
  const length = Number(centimetres);
  return length >= LONGER_CM.min && length <= LONGER_CM.max ? { longer: length * MM_PER_CM } : undefined;
}

export const sizeAdvice = () => say("size.range", LONGER_CM);

export function SizeField({ size, onChange }: { size: ChosenSize; onChange(size: ChosenSize): void }) {
  return (
    <>
      <SegmentedField
        label={say("size.title")}
        choices={CHOICES}
        value={size.paper}
        show={(paper) => (paper === OTHER ? say("size.other") : paper)}
        onChange={(paper) => onChange({ ...size, paper })}
      />
      {size.paper === OTHER && (
        <label className="row mat-length">
          <span className="field-name grow">{say("size.longer")}</span>
          <input
            className="input"
            type="number"
            inputMode="decimal"
            step="any"
            {...LONGER_CM}
            value={size.centimetres}
            onChange={({ target }) => onChange({ ...size, centimetres: target.value })}
          />
        </label>
      )}
    </>
  );
}
