import { Box, Camera, RectangleVertical } from "lucide-react";
import { type ViewMode, viewMode } from "../device/settings";
import { carryToSecureOrigin, type SecureTask } from "../host/tickets";
import { useOfferedModes, useViewMode } from "../play/viewModes";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Form } from "../ui/Form";
import { hasArena, hasPane } from "../world/arena";

const ICONS = { flat: RectangleVertical, "3d": Box, ar: Camera };

export function Views() {
  const { view, words, open } = useTable();
  const { say } = words.client;
  const suits = { flat: !hasArena(view), "3d": true, ar: !hasPane(view) };
  const offered = useOfferedModes().filter((mode) => suits[mode]);
  const chosen = useViewMode();
  const current = offered.includes(chosen) ? chosen : offered[0];

  function choose(mode: ViewMode) {
    if (mode === "ar" && !isSecureContext) return open("secure");
    viewMode.set(mode);
    open();
  }

  return offered.map((mode) => (
    <Button
      key={mode}
      className="view-choice"
      icon={ICONS[mode]}
      aria-pressed={mode === current}
      onClick={() => choose(mode)}
    >
      <span>
        {say(`view.${mode}`)} <span className="soft">{say(`view.${mode}.help`)}</span>
      </span>
    </Button>
  ));
}

interface SecureFormProps {
  opens?: SecureTask;
  /** What to say where it is not the camera that is wanted. */
  reason?: { why: string; allow: string };
  cancel(): void;
}

/** Browsers lend the camera only over HTTPS, and warn about the host's certificate on the way there. */
export function SecureForm({ opens, reason, cancel }: SecureFormProps) {
  const { code, words } = useTable();
  const { say } = words.client;
  return (
    <Form submit={() => carryToSecureOrigin(code, opens)}>
      <p>{reason?.why ?? say("secure.why")}</p>
      <ol className="steps">
        <li>{say("secure.warning")}</li>
        <li>{say("secure.proceed")}</li>
        <li>{reason?.allow ?? say("secure.allow")}</li>
      </ol>
      <p className="soft">{say("secure.seat")}</p>
      <Button type="submit" look="primary">
        {say("secure.continue")}
      </Button>
      <Button look="quiet" onClick={cancel}>
        {say("cancel")}
      </Button>
    </Form>
  );
}

export function Secure() {
  const { open } = useTable();
  return <SecureForm opens="ar" cancel={() => open()} />;
}
