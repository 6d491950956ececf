// Cuts DHG into words for colouring. What they mean is the host's business.
import type { Span } from "../xml/document";

export interface Token extends Span {
  kind: "comment" | "string" | "number" | "bracket" | "call" | "name" | "word";
}

const TOKEN = /(&#?\w+;)|(;.*)|('[^']*'?|"[^"]*"?)|([()[\]{}])|[^\s()[\]{};'"&]+/g;

function kindOf(
  [text, entity, comment, string, bracket]: RegExpMatchArray,
  afterOpening: boolean,
): Token["kind"] {
  if (comment) return "comment";
  if (string || entity) return "string";
  if (bracket) return "bracket";
  if (/^(-?|gid)\d+$/.test(text)) return "number";
  if (/^[A-Z][A-Z\d_+-]*$/.test(text)) return afterOpening ? "call" : "name";
  return "word";
}

export function tokensOf(code: string): Token[] {
  return Array.from(code.matchAll(TOKEN), (match) => ({
    from: match.index,
    to: match.index + match[0].length,
    kind: kindOf(match, /[([]/.test(code[match.index - 1] ?? "")),
  }));
}
