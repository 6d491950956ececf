import { useState } from "react";
import { say } from "../texts";

/** For the names of nodes and flows, which other attributes and the keys of texts repeat. */
export function objectionTo(name: string, taken: string[]): string | undefined {
  if (!/^[A-Za-z][\w-]*$/.test(name)) return say("name.unfit");
  return taken.includes(name) ? say("name.taken") : undefined;
}

interface RenameFieldProps {
  label: string;
  value: string;
  taken: string[];
  onRename(name: string): void;
}

/** Renames on Enter or on leaving, so that the names passed through while typing catch no edges. */
export function RenameField({ label, value, taken, onRename }: RenameFieldProps) {
  const [typed, setTyped] = useState<string>();
  const name = (typed ?? value).trim().replace(/\s+/g, "_");
  const objection = name === value ? undefined : objectionTo(name, taken);

  function settle() {
    if (name !== value && !objection) onRename(name);
    setTyped(undefined);
  }

  return (
    <div className="field">
      <input
        className="input rename"
        aria-label={label}
        aria-invalid={objection !== undefined}
        title={label}
        spellCheck={false}
        data-own-undo={typed !== undefined}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={settle}
        onKeyDown={({ key }) => {
          if (key === "Enter" && !objection) settle();
          if (key === "Escape") setTyped(undefined);
        }}
      />
      {objection && (
        <p className="objection" role="alert">
          {objection}
        </p>
      )}
    </div>
  );
}
