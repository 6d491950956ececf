import { indentWithTab } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { xml } from "@codemirror/lang-xml";
import { foldGutter, indentOnInput } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Prec } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { useEffect, useRef } from "react";
import type { Problem } from "../api";
import { useBench } from "../bench/context";
import { sentence } from "../texts";
import { offsetOf } from "../xml/document";
import { markup } from "./markup";
import { useEditor } from "./useEditor";

const FURNITURE = [
  lintGutter(),
  lineNumbers(),
  foldGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  indentOnInput(),
  search({ top: true }),
];

/** The host names where a problem starts; the word there is underlined. */
function diagnosticOf(text: string, problem: Problem): Diagnostic {
  const from = offsetOf(text, problem);
  const word = /^[<([{]?[\w.+-]*/.exec(text.slice(from))?.[0] ?? "";
  const message = [sentence(problem.message), problem.fix].filter(Boolean).join("\n");
  return {
    from,
    to: Math.min(text.length, from + Math.max(1, word.length)),
    severity: problem.severity,
    message,
  };
}

/** One text file, with the host's problems marked in it. */
export function FileEditor({ path }: { path: string }) {
  const bench = useBench();
  const { history, folder, check, place, go } = bench;
  const latest = useRef(bench);
  latest.current = bench;
  const text = folder.files[path] ?? "";

  function language() {
    if (path.endsWith(".json")) return json();
    return path.endsWith(".svg") ? xml() : markup(path, () => latest.current);
  }

  const { holder, view } = useEditor({
    label: path,
    text,
    extensions: () => [language(), FURNITURE, keymap.of(searchKeymap), Prec.low(keymap.of([indentWithTab]))],
    onChange: (typed) => history.edit((files) => ({ ...files, [path]: typed }), path),
  });

  useEffect(() => {
    const editor = view.current;
    // Until the host has seen this text, the old marks move along with the typing.
    if (!editor || check.files[path] !== text) return;
    const marks = check.problems
      .filter(({ file }) => file === path)
      .map((problem) => diagnosticOf(text, problem));
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [view, check, path, text]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !place.spot) return;
    const anchor = offsetOf(editor.state.doc.toString(), place.spot);
    editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    editor.focus();
    go({ spot: undefined });
  }, [view, place.spot, go]);

  return <div className="file-editor" ref={holder} />;
}
