import { fold } from "../../base/fold.js";

const SEPARATORS = /[^\p{L}\p{N}]+/gu;

function isDigit(character: string | undefined): boolean {
  return character !== undefined && character >= "0" && character <= "9";
}

/** One key for the ways of writing an address: "90.12b", "90.12(b)", "90,12.B" and "90-12 b" all give "90.12b". */
export function addressKey(address: string): string {
  const folded = /^[ -~]*$/.test(address) ? address.toLowerCase() : fold(address);
  // Some books number a guideline "1c3+", beside rule "1c3".
  return folded.replace(SEPARATORS, (separator, at: number) => {
    const next = folded[at + separator.length];
    if (next === undefined) return /\+*$/.exec(separator)?.[0] ?? "";
    return isDigit(folded[at - 1]) && isDigit(next) ? "." : "";
  });
}

/** The keys of the numbers that this one would sit under, nearest first: "90.12b" gives "90.12" and "90". */
export function enclosingKeys(key: string): string[] {
  const outer = key.replace(/(\.?\d+|\p{L}+)$/u, "");
  return outer && outer !== key ? [outer, ...enclosingKeys(outer)] : [];
}

/** Orders printed numbers as a book does, 9 before 10. It avoids `Intl.Collator`, which is slow to start. */
export function compareAddresses(a: string, b: string): number {
  const [left = "", right = ""] = [a, b].map((address) => address.replace(/\d+/g, (digits) => digits.padStart(9, "0")));
  return Number(left > right) - Number(left < right);
}
