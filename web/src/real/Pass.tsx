import { type ReactNode, useEffect, useState } from "react";
import { Ticket } from "../panels/Ticket";
import type { TablePage } from "../routes";
import { useTable } from "../table/context";
import { issuePass } from "./passes";
import { say } from "./texts";

/** A ticket lasts five minutes, and a QR code may be on show for longer. */
const RENEW_MS = 4 * 60_000;

interface PassProps {
  page: TablePage;
  /** The token that fetches the camera's picture, if the pass is for that. */
  picture?: string;
  children: ReactNode;
}

/** A QR code that opens one of the table's pages on another device, and lets it film or tap there. */
export function Pass({ page, picture, children }: PassProps) {
  const { code } = useTable();
  const [renewals, setRenewals] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRenewals((count) => count + 1), RENEW_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Ticket
      edition={`${page} ${renewals}`}
      label={say("pass.qr")}
      issue={() => issuePass(code, page, picture)}
    >
      {children}
    </Ticket>
  );
}
