import { type FormEvent, type ReactNode, useRef } from "react";
import { useComplaint } from "./toasts";

interface FormProps {
  className?: string;
  submit(): Promise<unknown>;
  children: ReactNode;
}

/** A form that is sent once however often it is tapped, and says why if that fails. */
export function Form({ className = "stack", submit, children }: FormProps) {
  const complain = useComplaint();
  const busy = useRef(false);

  async function send(event: FormEvent) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    await submit().catch(complain);
    busy.current = false;
  }

  return (
    <form className={className} onSubmit={send}>
      {children}
    </form>
  );
}
