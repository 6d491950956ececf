import { lazy, Suspense, useEffect } from "react";
import { companionCalled, errand, keptTags, typedTags } from "../device/companion";
import { useStore } from "../device/store";
import { listenForTags } from "../device/tagReader";
import { Guard } from "../ui/Guard";
import { involvesDevices } from "../world/devices";
import { useTable } from "./context";

const Companion = lazy(() => import("../devices/Companion"));

function hearTag(tag: string): void {
  typedTags.set([...typedTags.get(), tag]);
  companionCalled.set(true);
}

/** Listens for a tag reader, and brings in the code for devices once this table has a use for it. */
export function DeviceHooks() {
  const { view, owner } = useTable();
  const hasKeptTags = owner !== undefined && String(view.world.table.game) in keptTags.get();
  const wanted = hasKeptTags || errand.get() !== undefined || involvesDevices(view);
  useEffect(() => listenForTags(hearTag), []);
  useEffect(() => {
    if (wanted) companionCalled.set(true);
  }, [wanted]);
  const called = useStore(companionCalled);
  return (
    <Guard fallback={null}>
      <Suspense>{called && <Companion />}</Suspense>
    </Guard>
  );
}
