import { SendHorizontal } from "lucide-react";
import { useState } from "react";
import { speakerOf } from "../table/Announcer";
import { useTable } from "../table/context";
import { IconButton } from "../ui/controls";
import { Form } from "../ui/Form";
import { messagesOf } from "../world/people";
import { textOf } from "../world/tree";

const LONGEST_MESSAGE = 300;

export function Chat() {
  const table = useTable();
  const { view, words, voice } = table;
  const { say } = words.client;
  const [draft, setDraft] = useState("");
  const messages = messagesOf(view);

  async function send() {
    await voice?.command({ command: "chat", message: draft.trim() });
    setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
  }

  return (
    <>
      <div className="chat" role="log">
        <div>
          {messages.length === 0 && <p className="soft centred">{say("chat.empty")}</p>}
          {messages.map((message) => (
            <p
              key={message.id}
              className="message"
              data-own={voice && (message.seat ?? null) === voice.view?.seat}
            >
              <strong>{speakerOf(table, message)}</strong> {textOf(message, "text")}
            </p>
          ))}
        </div>
      </div>
      {voice && (
        <Form className="row" submit={send}>
          <input
            className="input"
            aria-label={say("chat.message")}
            placeholder={say("chat.message")}
            value={draft}
            maxLength={LONGEST_MESSAGE}
            enterKeyHint="send"
            onChange={({ target }) => setDraft(target.value)}
          />
          <IconButton type="submit" icon={SendHorizontal} label={say("chat.send")} disabled={!draft.trim()} />
        </Form>
      )}
    </>
  );
}
