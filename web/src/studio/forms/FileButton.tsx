import type { LucideIcon } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "../../ui/controls";

interface FileButtonProps {
  icon: LucideIcon;
  accept: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
  children: ReactNode;
}

export function FileButton({ icon, accept, multiple, onFiles, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        {...{ accept, multiple }}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that choosing the same file again is a change.
          target.value = "";
        }}
      />
    </>
  );
}
