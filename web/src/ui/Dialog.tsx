import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { useTexts } from "../texts/loading";
import { IconButton } from "./controls";
import { Toasts } from "./toasts";

interface DialogProps {
  title: string;
  /** In place of the look of paper. */
  className?: string;
  onClose(): void;
  children: ReactNode;
}

/** A sheet of paper over the page. The browser keeps the focus inside it and closes it on Escape. */
export function Dialog({ title, className = "paper", onClose, children }: DialogProps) {
  const { say } = useTexts();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    element?.focus();
    const closeFromBackdrop = ({ target }: MouseEvent) => target === element && element?.close();
    element?.addEventListener("click", closeFromBackdrop);
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-labelledby={heading}
      tabIndex={-1}
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <header className="row">
        <h2 id={heading} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label={say("close")} onClick={onClose} />
      </header>
      <div className="dialog-body stack">{children}</div>
      {/* The page's own toasts would lie under the backdrop. */}
      <Toasts />
    </dialog>
  );
}
