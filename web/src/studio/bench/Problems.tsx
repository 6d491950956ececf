import { ChevronDown, ChevronUp, CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import { useState } from "react";
import type { Problem } from "../api";
import { explain, say, sentence } from "../texts";
import { inCode, useBench } from "./context";
import "./problems.css";

export function ProblemSign({ severity }: Pick<Problem, "severity">) {
  const Icon = severity === "error" ? CircleAlert : TriangleAlert;
  return (
    <Icon
      className="problem-sign"
      data-severity={severity}
      role="img"
      aria-label={say(`problem.${severity}`)}
    />
  );
}

/** A problem with its likely fix. Pressing it goes to the place. */
export function ProblemLink({ problem, onFollow }: { problem: Problem; onFollow?(): void }) {
  const { go } = useBench();
  function follow() {
    go(inCode(problem));
    onFollow?.();
  }
  return (
    <button type="button" className="problem" onClick={follow}>
      <ProblemSign severity={problem.severity} />
      <span className="grow">
        {sentence(problem.message)} {problem.fix && <span className="problem-fix">{problem.fix}</span>}
      </span>
      <span className="problem-place">
        {problem.file}:{problem.line}
      </span>
    </button>
  );
}

export function ProblemList({ problems, onFollow }: { problems: Problem[]; onFollow?(): void }) {
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  if (distinct.size === 0) return null;
  return (
    <ul className="problem-list">
      {[...distinct].map(([key, problem]) => (
        <li key={key}>
          <ProblemLink {...{ problem, onFollow }} />
        </li>
      ))}
    </ul>
  );
}

/** Under the editor: the worst problem, and on request all of them. */
export function Problems() {
  const { problems, fresh, failure } = useBench().check;
  const [open, setOpen] = useState(false);
  const worstFirst = [...problems].sort((a, b) => a.severity.localeCompare(b.severity));
  const Chevron = open ? ChevronDown : ChevronUp;
  return (
    <section className="problems light" aria-label={say("problems.title")} aria-busy={!fresh}>
      {failure !== undefined && (
        <p className="problem grow" role="alert">
          <ProblemSign severity="warning" />
          {explain(failure)}
        </p>
      )}
      {failure === undefined && problems.length === 0 && (
        <p className="problem">
          <CircleCheck className="problem-sign" aria-hidden />
          {say("problems.none")}
        </p>
      )}
      {failure === undefined && <ProblemList problems={open ? worstFirst : worstFirst.slice(0, 1)} />}
      {problems.length > 1 && (
        <button type="button" className="problems-more" aria-expanded={open} onClick={() => setOpen(!open)}>
          {say("problems.all", { count: problems.length })}
          <Chevron aria-hidden />
        </button>
      )}
    </section>
  );
}
