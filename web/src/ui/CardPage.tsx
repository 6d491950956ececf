import type { ReactNode } from "react";
import { PageLink } from "../routes";
import { useTexts } from "../texts/loading";
import { Button } from "./controls";

export function CardPage({ children }: { children: ReactNode }) {
  return (
    <main className="card-page">
      <PageLink className="wordmark" to="/">
        Feltwork
      </PageLink>
      <div className="paper stack">{children}</div>
    </main>
  );
}

/** A page that broke. Only a reload helps, since the browser remembers code that it failed to fetch. */
export function BrokenPage() {
  const { say } = useTexts();
  return (
    <CardPage>
      <h2 className="centred">{say("error.page")}</h2>
      <Button look="primary" onClick={() => location.reload()}>
        {say("reload")}
      </Button>
    </CardPage>
  );
}

/** A page that cannot be shown, with the reason and a way on. */
export function DeadEnd({ reason }: { reason: string }) {
  const { say } = useTexts();
  return (
    <CardPage>
      <h2 className="centred">{reason}</h2>
      <a className="button primary" href="/">
        {say("home")}
      </a>
    </CardPage>
  );
}
