import { fold } from "../../base/fold.js";

/** One key for the ways of writing an address: "90.12b", "90.12(b)", "90,12.B" and "90-12 b" all give "90.12b". */
export function addressKey(address: string): string {
  // Some books number a guideline "1c3+", beside rule "1c3".
  const runs = fold(address).match(/\p{N}+|\p{L}+|\++$/gu) ?? [];
  return runs.reduce((key, run) => (/\d$/.test(key) && /^\d/.test(run) ? `${key}.${run}` : key + run), "");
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
