import { CODE_LENGTH } from "../routes";
import { useTexts } from "../texts/loading";
import "./home.css";

/** For a table's code. */
export function CodeField({ value, onChange }: { value: string; onChange(code: string): void }) {
  const { say } = useTexts();
  return (
    <input
      className="input code-input"
      aria-label={say("home.code")}
      placeholder={say("home.code")}
      value={value}
      minLength={CODE_LENGTH}
      required
      autoCapitalize="characters"
      autoComplete="off"
      spellCheck={false}
      enterKeyHint="go"
      onChange={({ target }) =>
        onChange(
          target.value
            .toUpperCase()
            .replace(/[^A-Z]/g, "")
            .slice(0, CODE_LENGTH),
        )
      }
    />
  );
}
