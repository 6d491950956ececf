import { say } from "../texts";
import "./phone.css";

const PHASES = ["resting", "lifted", "shaking", "turned", "revealed"] as const;
const STEPS = PHASES.slice(0, -1);

/** A dice cup that does what the dicebox does, and says what comes next. */
export function Cup({ phase: given }: { phase?: string }) {
  const phase = PHASES.find((known) => known === given) ?? "resting";
  return (
    <div className="cup" data-phase={phase}>
      <svg viewBox="0 0 64 64" aria-hidden>
        <ellipse className="cup-shadow" cx="32" cy="58" rx="19" ry="3.5" />
        <g className="cup-dice">
          <rect x="34" y="45" width="12" height="12" rx="2.5" />
          <rect x="49" y="45" width="12" height="12" rx="2.5" />
          <path d="M37.5 48.5h0M42.5 53.5h0M52 48h0M55 51h0M58 54h0" />
        </g>
        <g className="cup-body">
          <path className="cup-leather" d="M14 14h36l-4 39q-14 7-28 0z" />
          <path className="cup-band" d="M15 23q17 7 34 0M17.5 47q14.5 6 29 0" />
          <ellipse className="cup-mouth" cx="32" cy="14" rx="18" ry="5" />
        </g>
      </svg>
      <div className="grow">
        <p role="status">{say(`cup.${phase}`)}</p>
        <ol aria-hidden>
          {STEPS.map((step, index) => (
            <li key={step} data-done={phase !== "revealed" && index <= PHASES.indexOf(phase)} />
          ))}
        </ol>
      </div>
    </div>
  );
}
