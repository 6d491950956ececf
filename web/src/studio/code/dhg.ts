// DHG in CodeMirror: colours, completion and help, wherever in a document the code lies.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  hoverTooltip,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Span, XmlElement } from "../xml/document";
import { tokensOf } from "./tokens";
import { namesAt, plainWords, type Sight } from "./vocabulary";

export interface Habitat {
  /** The stretches of code that touch a span of the document. */
  codeIn(state: EditorState, span: Span): Span[];
  /** The element whose attribute holds an offset. */
  elementAt(state: EditorState, offset: number): XmlElement | undefined;
  sight(): Sight;
}

const WORD = /[\w.+-]*/;

function tokensIn({ codeIn }: Habitat, state: EditorState, span: Span) {
  return codeIn(state, span).flatMap((code) =>
    tokensOf(state.sliceDoc(code.from, code.to)).map(({ kind, from, to }) => ({
      kind,
      from: code.from + from,
      to: code.from + to,
    })),
  );
}

function colouring(habitat: Habitat): Extension {
  const marks = ({ state, viewport }: EditorView) =>
    Decoration.set(
      tokensIn(habitat, state, viewport).map(({ kind, from, to }) =>
        Decoration.mark({ class: `dhg-${kind}` }).range(from, to),
      ),
    );
  return ViewPlugin.define(
    (view): { decorations: DecorationSet; update(update: ViewUpdate): void } => ({
      decorations: marks(view),
      update({ view, state, startState, docChanged, viewportChanged }) {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
          this.decorations = marks(view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
}

function completion(habitat: Habitat) {
  return (context: CompletionContext): CompletionResult | null => {
    const { state, pos, explicit } = context;
    const here = { from: pos, to: pos };
    const word = context.matchBefore(WORD);
    if (!word || habitat.codeIn(state, here).length === 0) return null;
    const token = tokensIn(habitat, state, here).find(({ from, to }) => from < pos && pos <= to);
    if (token && ["comment", "string", "number"].includes(token.kind)) return null;
    const calling = /[([]/.test(state.sliceDoc(word.from - 1, word.from));
    if (word.text === "" && !calling && !explicit) return null;

    const sight = habitat.sight();
    const names = namesAt(sight, habitat.elementAt(state, pos));
    // Elsewhere than after a bracket, a lower-case word is text, and Enter must not turn it into a name.
    if (calling || !/^[a-z]/.test(word.text))
      return { from: word.from, options: names, validFor: /^[\w+-]*$/ };
    const options = plainWords(sight).filter(
      ({ label }) => label.startsWith(word.text) && label !== word.text,
    );
    return { from: word.from, options };
  };
}

function help(habitat: Habitat): Extension {
  return hoverTooltip(({ state }, pos) => {
    const token = tokensIn(habitat, state, { from: pos, to: pos }).find(
      ({ from, to }) => from <= pos && pos < to,
    );
    const text = token && state.sliceDoc(token.from, token.to);
    const word = namesAt(habitat.sight(), habitat.elementAt(state, pos)).find(({ label }) => label === text);
    if (!token || !word?.info) return null;
    const dom = Object.assign(document.createElement("div"), { className: "word-help" });
    dom.append(Object.assign(document.createElement("code"), { textContent: word.detail }), word.info);
    return { pos: token.from, end: token.to, above: true, create: () => ({ dom }) };
  });
}

export function dhg(habitat: Habitat): Extension {
  const data = [{ autocomplete: completion(habitat) }];
  return [
    colouring(habitat),
    autocompletion({ icons: false }),
    EditorState.languageData.of(() => data),
    help(habitat),
  ];
}
