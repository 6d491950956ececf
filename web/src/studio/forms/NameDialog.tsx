import { useEffect, useRef, useState } from "react";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { explain } from "../texts";

const LONGEST = 60;

interface NameDialogProps {
  title: string;
  label: string;
  help?: string;
  confirm: string;
  initial: string;
  /** Why a name will not do, if it will not. */
  objection?(name: string): string | undefined;
  onName(name: string): void | Promise<void>;
  onClose(): void;
}

export function NameDialog({
  title,
  label,
  help,
  confirm,
  initial,
  objection,
  onName,
  onClose,
}: NameDialogProps) {
  const [name, setName] = useState(initial);
  const [complaint, setComplaint] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  // After the dialog, whose effect runs first, has taken the focus.
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  async function submit() {
    const reason = objection?.(name.trim());
    setComplaint(reason);
    if (reason) return;
    try {
      await onName(name.trim());
      onClose();
    } catch (error) {
      setComplaint(explain(error));
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={submit}>
        <label className="field">
          <span className="field-name">{label}</span>
          <input
            ref={input}
            className="input"
            required
            pattern=".*\S.*"
            maxLength={LONGEST}
            spellCheck={false}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {help && <p className="soft">{help}</p>}
        {complaint && (
          <p className="objection" role="alert">
            {complaint}
          </p>
        )}
        <Button type="submit" look="primary">
          {confirm}
        </Button>
      </Form>
    </Dialog>
  );
}
