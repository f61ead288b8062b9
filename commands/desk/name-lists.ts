import type { Suggestion } from "../framework/command.js";

const LONGEST_SUGGESTION = 100;

export function namesIn(list: string | undefined): string[] {
  return (list ?? "")
    .split(/[,;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Completes the last name of a comma-separated list, keeping those before it. */
export function completeList(typed: string, complete: (last: string) => string[]): Suggestion[] {
  const cut = typed.lastIndexOf(",");
  const before = namesIn(typed.slice(0, cut + 1));
  return complete(typed.slice(cut + 1).trim())
    .map((name) => [...before, name].join(", "))
    .filter((value) => value.length <= LONGEST_SUGGESTION)
    .map((value) => ({ label: value, value }));
}
