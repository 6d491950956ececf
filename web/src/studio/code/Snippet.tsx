import { Fragment } from "react";
import { tokensOf } from "./tokens";
import "./code.css";

/** DHG in its colours, to be read. */
export function Snippet({ code }: { code: string }) {
  const tokens = tokensOf(code);
  return (
    <code className="snippet">
      {tokens.map(({ from, to, kind }, index) => (
        <Fragment key={from}>
          {code.slice(tokens[index - 1]?.to ?? 0, from)}
          <span className={`dhg-${kind}`}>{code.slice(from, to)}</span>
        </Fragment>
      ))}
    </code>
  );
}
