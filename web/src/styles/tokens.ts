// The design tokens, for what is drawn without a style sheet.

/** The value of a design token, by its name without the dashes. */
export type Tokens = (name: string) => string;

export function tokensOf(element: Element): Tokens {
  const style = getComputedStyle(element);
  return (name) => style.getPropertyValue(`--${name}`).trim();
}
