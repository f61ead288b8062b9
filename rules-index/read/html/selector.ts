import type { DefaultTreeAdapterTypes } from "parse5";

export type Element = DefaultTreeAdapterTypes.Element;

/** An element with its place in the tree, which is all that a selector can ask about. */
export interface Placed {
  element: Element;
  classes: string[];
  parent: Placed | null;
  previous: Placed | null;
}

interface Step {
  /** How it is joined to the step on its left: " ", ">" or "+". */
  combinator: string;
  tests: ((placed: Placed) => boolean)[];
}

export interface Selector {
  steps: Step[];
  pseudo: "" | "before" | "marker";
  specificity: number;
  /** The class, id or tag that its subject must have, by which rules are looked up. */
  key: string;
}

export function attribute({ attrs }: Element, name: string): string | undefined {
  return attrs.find((each) => each.name === name)?.value;
}

const SIMPLE = /:not\([^()]*\)|\[[^\]]*\]|::?[\w-]+|[.#]?[\w-]+|./g;
const MOST_STEPS = 12;

function testFor(simple: string): Step["tests"][number] | null {
  const name = simple.slice(1);
  if (simple === "*") return () => true;
  if (simple.startsWith(".")) return ({ classes }) => classes.includes(name);
  if (simple.startsWith("#")) return ({ element }) => attribute(element, "id") === name;
  if (simple === ":first-child") return ({ previous }) => previous === null;
  if (simple === ":root") return ({ element }) => element.tagName === "html";
  if (simple.startsWith(":not(")) {
    const inner = testFor(simple.slice(5, -1));
    return inner && ((placed) => !inner(placed));
  }
  const [, wanted, value] = /^\[([\w-]+)(?:=["']?([^"']*)["']?)?\]$/.exec(simple) ?? [];
  if (wanted)
    return ({ element }) =>
      value === undefined ? attribute(element, wanted) !== undefined : attribute(element, wanted) === value;
  return /^[\w-]+$/.test(simple) ? ({ element }) => element.tagName === simple.toLowerCase() : null;
}

/** Null for a selector that numbering has no use for, such as one with `:hover`. */
export function parseSelector(source: string): Selector | null {
  const [, subject = "", pseudo = ""] = /^(.*?)(?:::?(before|marker))?$/s.exec(source.trim()) ?? [];
  const selector: Selector = { steps: [], pseudo: pseudo as Selector["pseudo"], specificity: 0, key: "*" };
  let combinator = " ";
  for (const token of (subject || "*").match(/[>+~]|[^\s>+~]+/g) ?? []) {
    if (token === "~") return null;
    if (token === ">" || token === "+") {
      combinator = token;
      continue;
    }
    const simples = token.match(SIMPLE) ?? [];
    const tests = simples.flatMap((simple) => testFor(simple) ?? []);
    if (tests.length < simples.length) return null;
    for (const simple of simples) {
      selector.specificity += simple.startsWith("#") ? 10_000 : /^[.:[]/.test(simple) ? 100 : Number(simple !== "*");
    }
    selector.key =
      simples.find((simple) => /^[.#]/.test(simple)) ??
      simples.find((simple) => /^\w/.test(simple))?.toLowerCase() ??
      "*";
    selector.steps.push({ combinator, tests });
    combinator = " ";
  }
  return selector.steps.length > 0 && selector.steps.length <= MOST_STEPS ? selector : null;
}

export function matches({ steps }: Selector, subject: Placed): boolean {
  let reached = new Set([subject]);
  for (const { combinator, tests } of steps.toReversed()) {
    const passing = [...reached].filter((placed) => tests.every((test) => test(placed)));
    if (passing.length === 0) return false;
    reached = new Set();
    for (const placed of passing) {
      let next = combinator === "+" ? placed.previous : placed.parent;
      for (; next && !reached.has(next); next = combinator === " " ? next.parent : null) reached.add(next);
    }
  }
  return true;
}
