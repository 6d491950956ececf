// Counting a won pile from a photo. It takes a file and not a live camera, so it works over plain HTTP.
import { Camera, Image, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { useAsides, useOffer } from "../real/offers";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Dialog } from "../ui/Dialog";
import { promptOf } from "../world/people";
import { linesOf } from "../world/scores";
import type { Action } from "../world/view";
import { entersPoints } from "./entering";
import { type Entering, Tally } from "./Tally";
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

/** `lapsed` once the table has gone on: what was counted for one deal must not be written down for the next. */
function useEntering(close: () => void): { entering?: Entering; lapsed?: boolean } {
  const { view } = useTable();
  const offer = [useOffer(), useAsides()].find((moves) => moves?.buttons.some(entersPoints));
  const moment = `${promptOf(view)?.name} ${linesOf(view).length}`;
  const [opened] = useState(moment);
  if (moment !== opened) return { lapsed: true };

  function choose(action: Action) {
    offer?.choose(action);
    close();
  }

  return { entering: offer && { buttons: offer.buttons, choose } };
}

export function PileDialog({ token, close }: { token: string; close(): void }) {
  const { code } = useTable();
  const [file, take] = useState<File>();
  const { photo, waiting, fault } = usePhoto({ code, token }, file);
  const { entering, lapsed } = useEntering(close);
  const ways = (
    <div className="pile-buttons">
      <PhotoButton icon={Camera} label={say("pile.take")} primary={!file} capture="environment" take={take} />
      <PhotoButton icon={Image} label={say("pile.choose")} take={take} />
    </div>
  );
  return (
    <Dialog title={say("pile.title")} onClose={close}>
      {lapsed && <p role="status">{say("pile.lapsed")}</p>}
      {photo ? (
        <Tally key={photo.address} table={{ code, token }} {...{ photo, entering }}>
          {ways}
        </Tally>
      ) : (
        <>
          <p>{say("pile.help")}</p>
          <p className="soft">{say("pile.private")}</p>
          <p role="status">
            <strong>{waiting ?? fault}</strong>
          </p>
          {ways}
        </>
      )}
    </Dialog>
  );
}
