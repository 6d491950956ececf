import { fetchHost, tablePath } from "../host/http";
import { useLoaded } from "../ui/useLoaded";
import { useTable } from "./context";

export function TableQr() {
  const { code, words } = useTable();
  return (
    <>
      <img className="qr" src={tablePath(code, "qr.svg")} alt={words.client.say("invite.qr")} />
      <span className="table-code">{code}</span>
    </>
  );
}

/** The host's address as people would type it. */
export function useHostAddress(): string {
  return (useLoaded("host", fetchHost).value?.url ?? location.origin).replace(/^http:\/\/|\/$/g, "");
}

export function HowToJoin() {
  const { words } = useTable();
  return <p className="soft centred">{words.client.say("invite.how", { address: useHostAddress() })}</p>;
}
