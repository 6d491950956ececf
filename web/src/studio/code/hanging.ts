// A line that is too long for the editor wraps to beneath its own start, so that nesting stays plain to see.
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const HANG = 4;
const DEEPEST = 16;

function indents({ state: { doc }, viewport }: EditorView): DecorationSet {
  const marks = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const margin = Math.min(DEEPEST, Math.max(0, text.search(/[^ ]/))) + HANG;
    marks.push(Decoration.line({ attributes: { style: `--hang: ${margin}ch` } }).range(from));
  }
  return Decoration.set(marks);
}

export const hangingIndent = ViewPlugin.define(
  (view): { decorations: DecorationSet; update(update: ViewUpdate): void } => ({
    decorations: indents(view),
    update({ view, docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.decorations = indents(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);
