import type { Facts } from "../../adjudicator/core/family.js";
import { showValue } from "../../adjudicator/core/form.js";
import { Failure } from "../../base/failure.js";
import { shortened } from "../../base/phrasing.js";

/** Facts as one option's text: "attacker=Fighter; orbital=no". */
export function writeFacts(facts: Facts): string {
  return Object.entries(facts)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${showValue(value).replaceAll("=", "\\=")}`))
    .join("; ");
}

/** A semicolon parts two facts only before `name=`, since a card's text may hold one. */
export function readFacts(written: string): Facts {
  const pairs = written
    .replace(/;\s*$/, "")
    .split(/[;,\n]\s*(?=[\p{L}\d -]+=)/u)
    .filter((pair) => pair.trim());
  return Object.fromEntries(
    pairs.map((pair) => {
      const at = pair.indexOf("=");
      if (at < 1)
        throw new Failure("usage", `"${shortened(pair, 60)}" is not a fact. Write facts as name=value; name=value.`);
      return [
        pair.slice(0, at).trim(),
        pair
          .slice(at + 1)
          .trim()
          .replaceAll("\\=", "="),
      ];
    }),
  );
}
