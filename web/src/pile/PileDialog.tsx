// Counting a won pile from a photo. It takes a file and not a live camera, so it works over plain HTTP.
import { Camera, Image, type LucideIcon, Undo2 } from "lucide-react";
import { useState } from "react";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/useLoaded";
import { teamsOf } from "../world/people";
import { wonOnScreen } from "./counting";
import { Tally } from "./Tally";
import { useEntering } from "./useEntering";
import { usePhoto } from "./usePhoto";
import "./pile.css";

interface PhotoButtonProps {
  icon: LucideIcon;
  label: string;
  primary?: boolean;
  /** Opens the rear camera, where there is one. */
  capture?: "environment";
  take(file: File): void;
}

function PhotoButton({ icon: Icon, label, primary, capture, take }: PhotoButtonProps) {
  return (
    <label className={primary ? "button primary light" : "button plain"}>
      <Icon aria-hidden />
      {label}
      <input
        className="unseen"
        type="file"
        accept="image/*"
        capture={capture}
        onChange={({ target }) => {
          if (target.files?.[0]) take(target.files[0]);
          target.value = "";
        }}
      />
    </label>
  );
}

export function PileDialog({ token, close }: { token: string; close(): void }) {
  const { code, view } = useTable();
  const [file, take] = useState<File>();
  const { photo, waiting, fault } = usePhoto({ code, token }, file);
  const { entering, lapsed, reopen } = useEntering(close);
  const teams = teamsOf(view).map(({ team }) => team);
  const { value: won, error } = useLoaded(code, () => wonOnScreen({ code, token }, teams));
  const ways = (
    <div className="pile-buttons">
      <PhotoButton icon={Camera} label={say("pile.take")} primary={!file} capture="environment" take={take} />
      <PhotoButton icon={Image} label={say("pile.choose")} take={take} />
    </div>
  );
  return (
    <Dialog title={say("pile.title")} onClose={close}>
      {lapsed && <p role="status">{say("pile.lapsed")}</p>}
      {reopen && (
        <Button icon={Undo2} onClick={reopen}>
          {say("pile.reopen")}
        </Button>
      )}
      {photo && won ? (
        <Tally key={photo.address} table={{ code, token }} deal={{ won, lapsed }} {...{ photo, entering }}>
          {ways}
        </Tally>
      ) : (
        <>
          <p>{say("pile.help")}</p>
          <p className="soft">{say("pile.private")}</p>
          <p role="status">
            <strong>{error === undefined ? (waiting ?? fault) : say("pile.uncounted")}</strong>
          </p>
          {ways}
        </>
      )}
    </Dialog>
  );
}
