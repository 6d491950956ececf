import { useState } from "react";
import { hostKey } from "../../device/keys";
import { Button } from "../../ui/controls";
import { Form } from "../../ui/Form";
import { say } from "../texts";

/** Asks for the host's key, and remembers it. It stays on show only while the host refuses. */
export function KeyForm({ confirm, submit }: { confirm: string; submit?(): Promise<void> }) {
  const [key, setKey] = useState("");
  const [refused, setRefused] = useState(false);

  async function send() {
    hostKey.set(key.trim());
    await submit?.();
    setRefused(true);
  }

  return (
    <Form submit={send}>
      <label className="field">
        <span className="field-name">{say("save.key")}</span>
        {/* A header can carry nothing but these characters. */}
        <input
          className="input"
          type="password"
          required
          pattern="[ -~]+"
          value={key}
          onChange={({ target }) => setKey(target.value)}
        />
      </label>
      <p className="soft" role="status">
        {refused && <strong>{say("save.key_wrong")} </strong>}
        {say("save.key_help")}
      </p>
      <Button type="submit" look="primary">
        {confirm}
      </Button>
    </Form>
  );
}
