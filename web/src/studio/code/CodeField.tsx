import { useRef } from "react";
import { useBench } from "../bench/context";
import type { XmlElement } from "../xml/document";
import { unwrapCode, wrapCode } from "../xml/splices";
import { dhg } from "./dhg";
import { useEditor } from "./useEditor";

interface CodeFieldProps {
  label: string;
  element: XmlElement;
  /** The attribute's value, with its margin. */
  value: string;
  onChange(value: string): void;
}

/** A small editor for the DHG in one attribute. */
export function CodeField({ label, element, value, onChange }: CodeFieldProps) {
  const bench = useBench();
  const latest = useRef({ bench, element });
  latest.current = { bench, element };
  // Wrapping and unwrapping may shift spaces, which must not happen under the cursor.
  const typed = useRef<{ code: string; value: string }>();

  const { holder } = useEditor({
    label,
    text: typed.current?.value === value ? typed.current.code : unwrapCode(value),
    extensions: () =>
      dhg({
        codeIn: ({ doc }) => [{ from: 0, to: doc.length }],
        elementAt: () => latest.current.element,
        sight: () => latest.current.bench,
      }),
    onChange(code) {
      typed.current = { code, value: wrapCode(bench.folder.files, element, code) };
      onChange(typed.current.value);
    },
  });
  return <div className="code-field" ref={holder} />;
}
