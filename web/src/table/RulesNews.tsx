import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../ui/controls";
import { textOf } from "../world/tree";
import { useTable } from "./context";
import "./rules-news.css";

interface NoteProps {
  title: string;
  /** The host's own words, which are English. */
  detail?: string;
  children?: ReactNode;
}

/** One that only informs can be put away, and comes back when it has something else to say. */
function Note({ title, detail, children }: NoteProps) {
  const { say } = useTable().words.client;
  const [read, setRead] = useState<string>();
  if (detail !== undefined && read === detail) return null;
  return (
    <section className="rules-note paper" role="alert" aria-label={title}>
      <div className="row">
        <p className="field-name grow">{title}</p>
        {detail !== undefined && <IconButton icon={X} label={say("close")} onClick={() => setRead(detail)} />}
      </div>
      {detail && (
        <p className="soft" lang="en">
          {detail}
        </p>
      )}
      {children}
    </section>
  );
}

/** New rules for the owner to accept or decline, what holds them up, and any fault in the rules in force. */
export default function RulesNews() {
  const { view, words, owner, command } = useTable();
  const { say } = words.client;
  const [offer, coming, fault] = ["offer", "coming", "fault"].map((name) => textOf(view.world.table, name));
  const decline = (edition: string) => (
    <Button onClick={() => command(owner, { command: "decline_rules", edition })}>
      {say("edition.decline")}
    </Button>
  );
  return (
    <div className="rules-news">
      {fault && <Note title={say("edition.fault")} detail={fault} />}
      {owner && offer && (
        <Note title={say("edition.offer", { game: words.game.say("name") })}>
          <div className="row">
            {decline(offer)}
            <Button
              look="primary"
              onClick={() => command(owner, { command: "accept_rules", edition: offer })}
            >
              {say("edition.accept")}
            </Button>
          </div>
        </Note>
      )}
      {owner && coming && !offer && (
        <Note title={say("edition.coming")} detail={textOf(view.world.table, "blocked_by") ?? ""}>
          <div className="row">{decline(coming)}</div>
        </Note>
      )}
    </div>
  );
}
