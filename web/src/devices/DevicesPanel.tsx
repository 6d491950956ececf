import { useEffect, useState } from "react";
import { companionCalled } from "../device/companion";
import { useTable } from "../table/context";
import { Segmented } from "../ui/controls";
import { studyOf } from "../world/devices";
import { findAll, type Value } from "../world/tree";
import { Connecting, useSecuring } from "./page/Connecting";
import { Gadgets } from "./page/Gadgets";
import { PhoneRoles } from "./page/PhoneRoles";
import { StudyForm, StudyTerms } from "./page/Study";
import { Tags } from "./page/Tags";
import { gadgetsOf } from "./roster";
import { say } from "./texts";
import { useSenders } from "./useSenders";
import { Practice } from "./wand/Practice";
import "./devices.css";
import "./page/page.css";

type Tab = "gadgets" | "phone" | "tags" | "study";

/** The owner has it all, in tabs. A seat has its phone, and the gadgets that answer for it. */
export default function DevicesPanel() {
  const { view } = useTable();
  const { owner, seat } = useSenders();
  const [tab, setTab] = useState<Tab>("gadgets");
  const [practising, setPractising] = useState<{ device?: Value }>();
  const { securing, secure } = useSecuring();
  useEffect(() => companionCalled.set(true), []);

  if (securing) return securing;
  if (practising) {
    const gadget = gadgetsOf(view).find(({ id }) => id === practising.device);
    return <Practice gadget={gadget} back={() => setPractising(undefined)} />;
  }

  const phone = <PhoneRoles practise={() => setPractising({})} secure={secure} />;
  const gadgets = <Gadgets practise={(device) => setPractising({ device })} />;
  const connecting = <Connecting secure={secure} />;
  if (!owner) {
    return (
      <>
        <StudyTerms />
        {seat && phone}
        {gadgets}
        {navigator.maxTouchPoints === 0 && connecting}
      </>
    );
  }

  const hasThings = ["deck", "piece"].some((kind) => findAll(view.world.game, kind).length > 0);
  const offered = {
    gadgets: true,
    phone: seat,
    tags: hasThings,
    study: view.status === "waiting" || studyOf(view),
  };
  const tabs = (Object.keys(offered) as Tab[]).filter((name) => offered[name]);
  const shown = tabs.includes(tab) ? tab : "gadgets";
  return (
    <>
      {tabs.length > 1 && (
        <div className="device-tabs">
          <Segmented
            label={say("tabs")}
            choices={tabs}
            value={shown}
            show={(name: Tab) => say(`tab.${name}`)}
            onChange={setTab}
          />
        </div>
      )}
      {shown === "gadgets" && gadgets}
      {shown === "gadgets" && connecting}
      {shown === "phone" && phone}
      {shown === "tags" && <Tags />}
      {shown === "study" && (view.status === "waiting" ? <StudyForm /> : <StudyTerms />)}
    </>
  );
}
