import { useEffect, useRef } from "react";
import { errand } from "../device/companion";
import { useTable } from "../table/context";
import { dismissRemark, toastRemark } from "../ui/toasts";
import { gatewayTable } from "./links/serial";
import { useKeptTags } from "./links/tags";
import { useTypedTags } from "./links/useTypedTags";
import { Notes } from "./Notes";
import { resumeMotion, startMotion } from "./phone/motion";
import { useBuzz } from "./phone/useBuzz";
import { useMotionStream } from "./phone/useMotionStream";
import { useRattle } from "./phone/useRattle";
import { gadgetsOf } from "./roster";
import { say } from "./texts";
import { useSenders } from "./useSenders";
import { useKeptExamples } from "./wand/useKeptExamples";
import { useScoring } from "./wand/useScoring";

/** Takes up what the page was moved to HTTPS for. */
function useErrand(): void {
  const { open } = useTable();
  useEffect(() => {
    const task = errand.get();
    errand.set(undefined);
    if (task === "devices") open("devices");
    void (task === "motion" ? startMotion() : resumeMotion());
  }, [open]);
}

/** Tells the owner of each device that waits, once. A dot stays on the way to the Devices page. */
function useWaitingNews(): void {
  const { view, words, panel } = useTable();
  const { owner } = useSenders();
  const told = useRef(new Set<unknown>());
  useEffect(() => {
    if (panel === "devices") dismissRemark();
  }, [panel]);
  useEffect(() => {
    for (const { id, label, standing } of gadgetsOf(view)) {
      if (!owner || standing !== "waiting" || told.current.has(id)) continue;
      told.current.add(id);
      if (panel !== "devices") toastRemark(say("waiting.news", { device: words.device(label) }));
    }
  });
}

/** Everything that goes on for devices while their page is closed. */
export default function Companion() {
  const { code } = useTable();
  useEffect(() => gatewayTable.set(code), [code]);
  useErrand();
  useWaitingNews();
  useTypedTags();
  useKeptTags();
  useMotionStream();
  useKeptExamples();
  useScoring();
  useBuzz();
  useRattle();
  return <Notes />;
}
