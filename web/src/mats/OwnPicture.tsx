// Making a mat of one's own: a photo, its four corners and its size, and then its rating.
import { Camera, ImageUp, type LucideIcon } from "lucide-react";
import { type ChangeEvent, useEffect, useState } from "react";
import { ArFailure } from "../ar/sighting";
import { ask, tablePath } from "../host/http";
import type { Quad } from "../real/homography";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Form } from "../ui/Form";
import { type Cut, isWholePhoto, type Made } from "./making";
import { PhotoCorners } from "./PhotoCorners";
import { Rating } from "./Rating";
import { inCentimetres, measuresOf, SizeField, sizeAdvice, UNMEASURED } from "./SizeField";
import { sidesOf } from "./sizing";
import { say } from "./texts";
import { useMaker } from "./useMaker";

/** The corners are left alone this long before the picture is cut again. */
const SETTLE_MS = 150;
/** Where the corners start: a file is often the picture itself, and a photo has the table round it. */
const INSET = { file: 0, camera: 0.12 };

type Origin = keyof typeof INSET;

function insetBy(near: number): Quad {
  const far = 1 - near;
  // biome-ignore format: four points read best as one run
  return [[near, near], [far, near], [far, far], [near, far]];
}

function complaintOf(error: unknown): string {
  return say(ArFailure.troubleIn(error) === "no_simd" ? "fault.no_simd" : "fault.no_tracker");
}

function complaintIn(made?: Made): string | undefined {
  if (made?.kind === "mismatch") return say("size.mismatch", inCentimetres(made.shown));
  if (made?.kind !== "fault") return undefined;
  const { fault } = made;
  const unreadable = fault === "bad_frame" || fault === "bad_file" || fault === "too_many";
  return say(unreadable ? "fault.corrupt" : `fault.${fault}`);
}

interface PickerProps {
  origin: Origin;
  icon: LucideIcon;
  /** Only its icon is shown. */
  brief: boolean;
  picked(file: File, origin: Origin): void;
}

function Picker({ origin, icon: Icon, brief, picked }: PickerProps) {
  function pick({ target }: ChangeEvent<HTMLInputElement>) {
    const [file] = target.files ?? [];
    if (file) picked(file, origin);
    // So that the same file can be picked again.
    target.value = "";
  }
  return (
    <label className="button mat-picker" title={say(`own.${origin}`)}>
      <Icon aria-hidden />
      <span className={brief ? "unseen" : undefined}>{say(`own.${origin}`)}</span>
      <input
        className="unseen"
        type="file"
        accept="image/*"
        capture={origin === "camera" ? "environment" : undefined}
        onChange={pick}
      />
    </label>
  );
}

export function OwnPicture({ done }: { done(): void }) {
  const { code, words, owner } = useTable();
  const make = useMaker();
  const [photo, setPhoto] = useState<ImageBitmap>();
  const [corners, setCorners] = useState(insetBy(0));
  const [size, setSize] = useState(UNMEASURED);
  const [{ cut, complaint, busy }, setState] = useState<{ cut?: Cut; complaint?: string; busy?: boolean }>(
    {},
  );

  async function open(file: File, origin: Origin) {
    setPhoto(undefined);
    setState({ busy: true });
    try {
      const made = await make({ kind: "open", file });
      if (made?.kind !== "opened") return setState({ complaint: complaintIn(made) });
      setPhoto(made.preview);
      setCorners(insetBy(INSET[origin]));
      setSize(UNMEASURED);
    } catch (error) {
      setState({ complaint: complaintOf(error) });
    }
  }

  useEffect(() => () => photo?.close(), [photo]);
  useEffect(() => {
    if (!photo) return undefined;
    const measures = measuresOf(size);
    if (!measures) return setState({ complaint: sizeAdvice() });
    const outdated = new AbortController();
    const { signal } = outdated;
    setState((old) => ({ ...old, busy: true }));
    const timer = setTimeout(async () => {
      const state = await make({ kind: "cut", corners, measures }, signal).then(
        (made) => (made?.kind === "cut" ? { cut: made } : { complaint: complaintIn(made) }),
        (error: unknown) => ({ complaint: complaintOf(error) }),
      );
      if (!signal.aborted) setState(state);
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [make, photo, corners, size]);

  const usable = !busy && cut && cut.rating > 0 ? cut : undefined;

  async function send() {
    if (!usable) return;
    await ask(tablePath(code, `mat?width=${usable.width}`), {
      token: owner?.address.token,
      body: usable.file,
    });
    done();
  }

  const picking = { brief: photo !== undefined, picked: open };
  return (
    <Form className="own-picture" submit={send}>
      <div className="stack">
        <div className="mat-picking">
          <p className={photo && "soft"}>{say(photo ? "own.corners" : "own.help")}</p>
          {navigator.maxTouchPoints > 0 && <Picker origin="camera" icon={Camera} {...picking} />}
          <Picker origin="file" icon={ImageUp} {...picking} />
        </div>
        {photo && <PhotoCorners {...{ photo, corners }} change={setCorners} />}
      </div>
      <div className="stack">
        <div className="mat-verdict" role="status" aria-busy={Boolean(busy)}>
          {cut && <Rating {...cut} />}
          {complaint && <p className="mat-complaint">{complaint}</p>}
          {busy && !cut && !complaint && <p className="soft centred">{say("own.working")}</p>}
        </div>
        {photo && (
          <SizeField
            typed={size}
            assumed={cut && sidesOf(cut)}
            estimated={!isWholePhoto(corners)}
            onChange={setSize}
          />
        )}
      </div>
      <div className="row mat-ending">
        <Button look="quiet" onClick={done}>
          {words.client.say("back")}
        </Button>
        <Button type="submit" look="primary" className="grow" disabled={!usable}>
          {say("own.use")}
        </Button>
      </div>
    </Form>
  );
}
