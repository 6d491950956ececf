import { Box, Menu, MessageCircle } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { IconButton } from "../ui/controls";
import { isDeviceWaiting } from "../world/devices";
import { messagesOf } from "../world/people";
import { isPictureShown } from "../world/surface";
import { useTable } from "./context";
import "./table.css";

const PictureNotice = lazy(() => import("../real/PictureNotice"));

/** The wooden rail along the top, with the buttons that are always at hand. */
export function TopBar({ flatOnly, children }: { flatOnly?: boolean; children: ReactNode }) {
  const { view, words, owner, panel, open } = useTable();
  const { say } = words.client;
  const latest = messagesOf(view).at(-1)?.id;
  const [read, setRead] = useState(latest);
  if (panel === "chat" && read !== latest) setRead(latest);
  const unread = read !== latest;

  return (
    <header className="top-bar">
      {children}
      <Suspense>{isPictureShown(view) && <PictureNotice />}</Suspense>
      {view.status !== "waiting" && !flatOnly && (
        <IconButton icon={Box} label={say("view.title")} onClick={() => open("view")} />
      )}
      <IconButton
        icon={MessageCircle}
        label={say(unread ? "chat.unread" : "chat.title")}
        marked={unread}
        onClick={() => open("chat")}
      />
      <IconButton
        icon={Menu}
        label={say("menu.title")}
        marked={owner && isDeviceWaiting(view)}
        onClick={() => open("menu")}
      />
    </header>
  );
}
