import { Eye, Focus, ScanFace } from "lucide-react";
import { useContext, useEffect, useState } from "react";
import { askForTilt, mayTilt } from "../arena/driving/inputs";
import { type Leaning, leaning } from "../device/settings";
import { useStore } from "../device/store";
import { SecureForm } from "../panels/Views";
import { TableContext } from "../table/context";
import { Button, IconButton, Switch } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { say } from "./texts";
import { type Guide, type LeaningOptions, useLeaning } from "./useLeaning";
import "./leaning.css";

interface LeanControlProps extends LeaningOptions {
  /** The game is played by leaning, so it cannot be turned off. */
  needed?: boolean;
  /** There is time to read an offer of the camera. */
  invites?: boolean;
}

const HINT_MS = 4_000;

function hintFor(guide: Guide, pointer: boolean): string | undefined {
  if (guide === "off") return undefined;
  const drags = !pointer || navigator.maxTouchPoints > 0;
  return say(guide === "pointer" && drags ? "lean.drag" : `lean.${guide}`);
}

/** One that is `passing` is taken away by a timer, since reduced motion stops every animation. */
function Hint({ text, passing }: { text: string; passing: boolean }) {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = passing ? setTimeout(() => setPassed(true), HINT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [passing]);
  return <span data-passed={passed && passing}>{text}</span>;
}

/** The switch that makes a 3D view a pane of glass, and all that then leans it. */
export function LeanControl({ needed, invites, ...options }: LeanControlProps) {
  const chosen = useStore(leaning);
  // Only a table can be carried over to HTTPS.
  const mayFilm = useContext(TableContext)?.link !== undefined || isSecureContext;
  const unusable = (chosen === "off" && needed) || (chosen === "head" && !isSecureContext);
  const by = unusable ? "hand" : chosen;
  const { video, guide, recentre } = useLeaning(by, options);
  const [page, setPage] = useState<"choices" | "secure">();
  const close = () => setPage(undefined);
  const hint = hintFor(guide, options.pointer);

  function choose(next: Leaning) {
    if (next === "head" && !isSecureContext) return setPage("secure");
    // iOS lends its tilt only after a tap, and the camera may yet be refused.
    if (next !== "off" && mayTilt()) void askForTilt();
    leaning.set(next);
    if (next === "head") close();
  }

  function open() {
    if (by === "hand" && mayTilt()) void askForTilt();
    setPage("choices");
  }

  return (
    <div className="lean" data-guide={guide}>
      <video ref={video} muted playsInline aria-hidden tabIndex={-1} />
      <div className="lean-buttons">
        {(guide === "head" || guide === "tilt") && (
          <IconButton icon={Focus} label={say("lean.recentre")} onClick={recentre} />
        )}
        {invites && mayFilm && by !== "head" ? (
          <Button icon={ScanFace} onClick={() => choose("head")}>
            {say("lean.camera")}
          </Button>
        ) : (
          <IconButton
            icon={by === "head" ? ScanFace : Eye}
            label={say("lean.title")}
            aria-haspopup="dialog"
            data-on={by !== "off"}
            onClick={open}
          />
        )}
      </div>
      <p role="status">
        {hint && (
          <Hint key={guide} text={hint} passing={guide !== "searching" && guide !== "starting" && !invites} />
        )}
      </p>
      {page && (
        <Dialog title={say("lean.title")} onClose={close}>
          {page === "choices" && !needed && (
            <Switch
              label={say("lean.on")}
              help={say("lean.on.help")}
              value={by !== "off"}
              onChange={(on) => choose(on ? "hand" : "off")}
            />
          )}
          {page === "choices" && mayFilm && (
            <Switch
              label={say("lean.camera")}
              help={say("lean.private")}
              value={by === "head"}
              onChange={(on) => choose(on ? "head" : "hand")}
            />
          )}
          {page === "choices" ? <p className="soft">{say("lean.without")}</p> : <p>{say("lean.private")}</p>}
          {page === "secure" && <SecureForm opens="head" cancel={close} />}
        </Dialog>
      )}
    </div>
  );
}
