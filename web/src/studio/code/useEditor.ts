import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Annotation, type Extension } from "@codemirror/state";
import { EditorView, keymap, tooltips } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "react";
import { hangingIndent } from "./hanging";
import "./code.css";

const FROM_ELSEWHERE = Annotation.define<true>();

const COLOURS = HighlightStyle.define([
  { tag: [tags.tagName, tags.propertyName], class: "xml-tag" },
  { tag: tags.attributeName, class: "xml-attribute" },
  { tag: [tags.attributeValue, tags.string], class: "xml-value" },
  { tag: [tags.angleBracket, tags.definitionOperator], class: "dhg-bracket" },
  { tag: [tags.comment, tags.processingInstruction], class: "dhg-comment" },
  { tag: tags.number, class: "dhg-number" },
]);

/** It has no history of its own: undo belongs to the draft. */
const BASICS: Extension = [
  EditorView.lineWrapping,
  hangingIndent,
  syntaxHighlighting(COLOURS),
  bracketMatching(),
  closeBrackets(),
  tooltips({ parent: document.body }),
  keymap.of([{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap]),
];

/** The one change that makes `before` into `after`, leaving alone what they begin and end with. */
function difference(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let tail = 0;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

interface Editing {
  label: string;
  text: string;
  /** Asked for once. */
  extensions(): Extension;
  onChange(text: string): void;
}

/** A CodeMirror editor that shows `text` and reports what is typed. */
export function useEditor(editing: Editing) {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef(editing);
  latest.current = editing;

  useLayoutEffect(() => {
    const { label, text, extensions } = latest.current;
    const report = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const typed = docChanged && !transactions.some((each) => each.annotation(FROM_ELSEWHERE));
      if (typed) latest.current.onChange(state.doc.toString());
    });
    const made = new EditorView({
      parent: holder.current ?? undefined,
      doc: text,
      extensions: [extensions(), BASICS, report, EditorView.contentAttributes.of({ "aria-label": label })],
    });
    view.current = made;
    return () => made.destroy();
  }, []);

  const { text } = editing;
  useLayoutEffect(() => {
    const editor = view.current;
    const shown = editor?.state.doc.toString();
    if (!editor || shown === undefined || shown === text) return;
    const changes = editor.state.changes(difference(shown, text));
    const selection = { anchor: changes.mapPos(difference(shown, text).to, 1) };
    editor.dispatch({
      changes,
      selection,
      scrollIntoView: editor.hasFocus,
      annotations: FROM_ELSEWHERE.of(true),
    });
  }, [text]);

  return { holder, view };
}
