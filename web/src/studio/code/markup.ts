// A game's XML in CodeMirror: its elements and attributes from the reference, and DHG in those that hold code.
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from "@codemirror/autocomplete";
import { type ElementSpec, xml } from "@codemirror/lang-xml";
import { syntaxTree } from "@codemirror/language";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";
import type { Reference } from "../api";
import { holdsCode } from "../rules/outline";
import { documentOf, type Span, withDescendants } from "../xml/document";
import { dhg } from "./dhg";
import { guideFor, type Sight, valuesFor } from "./vocabulary";

/** Puts the cursor between the new attribute's quotes, and offers its values. */
function openAttribute(view: EditorView, { label }: Completion, from: number, to: number): void {
  const hasValue = view.state.sliceDoc(to, to + 1) === "=";
  const insert = hasValue ? label : `${label}=""`;
  view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + label.length + 2 } });
  if (!hasValue && !holdsCode("", label)) startCompletion(view);
}

function schemaOf({ elements }: Reference): ElementSpec[] {
  return elements.map(({ name, purpose, parents, attributes }) => ({
    name,
    top: parents.length === 0,
    completion: { info: purpose },
    children: elements
      .filter((child) => child.parents.includes(name === "rules" ? "game" : name))
      .map((child) => child.name),
    attributes: attributes.map((attribute) => ({
      name: attribute.name,
      completion: { info: attribute.purpose, apply: openAttribute },
    })),
  }));
}

function attributeOf(state: EditorState, value: SyntaxNode) {
  const text = (node?: Span | null) => (node ? state.sliceDoc(node.from, node.to) : "");
  const inside = { from: value.from + 1, to: Math.max(value.from + 1, value.to - 1) };
  return {
    inside,
    value: text(inside),
    name: text(value.parent?.getChild("AttributeName")),
    element: text(value.parent?.parent?.getChild("TagName")),
  };
}

function attributesIn(state: EditorState, { from, to }: Span) {
  const found: ReturnType<typeof attributeOf>[] = [];
  syntaxTree(state).iterate({
    from,
    to,
    enter(node) {
      if (node.name === "AttributeValue") found.push(attributeOf(state, node.node));
    },
  });
  return found.filter(({ inside }) => inside.from <= to && from <= inside.to);
}

function codeIn(state: EditorState, span: Span): Span[] {
  return attributesIn(state, span).flatMap(({ element, name, value, inside }) =>
    holdsCode(element, name, value) ? inside : [],
  );
}

/** A quote typed at the end of a value steps over the one that completion put there. */
const stepOverQuote = Prec.high(
  EditorView.inputHandler.of((view, from, to, typed) => {
    const closes = typed === '"' && from === to && view.state.sliceDoc(to, to + 1) === typed;
    if (!closes || !attributesIn(view.state, { from, to }).some(({ inside }) => inside.to === to))
      return false;
    view.dispatch({ selection: { anchor: to + 1 } });
    return true;
  }),
);

/** Brackets close themselves just before a value's closing quote too. */
const CLOSING = { before: ')]}>/"' };

export function markup(file: string, sight: () => Sight): Extension {
  const elementAt = (state: EditorState, offset: number) =>
    documentOf(file, state.doc.toString())
      .roots.flatMap(withDescendants)
      .findLast(({ from, to }) => from <= offset && offset < to);

  function completeValue({ state, pos }: CompletionContext): CompletionResult | null {
    const [attribute] = attributesIn(state, { from: pos, to: pos });
    const element = attribute && elementAt(state, pos);
    const guide =
      element &&
      guideFor(sight().reference, element.name)?.attributes.find(({ name }) => name === attribute.name);
    return guide ? { ...attribute.inside, options: valuesFor(sight(), element, guide) } : null;
  }

  const data = [{ autocomplete: completeValue, closeBrackets: CLOSING }];
  return [
    xml({ elements: schemaOf(sight().reference) }),
    EditorState.languageData.of(() => data),
    stepOverQuote,
    dhg({ codeIn, elementAt, sight }),
  ];
}
