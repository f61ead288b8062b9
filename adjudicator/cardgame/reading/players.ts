import type { Reading } from "../../reader/reading.js";
import type { Mention } from "../../reader/tagging.js";
import { wordAt } from "./phrases.js";

/** A name that owns or does something is a player's or a card's. Any other might be a keyword that changes the ruling. */
export function allowPlayers(reading: Reading): void {
  const names = reading.find("name");
  const stem = ({ meanings }: Mention): string | undefined => meanings[0]?.name;
  const isPerson = (name: Mention): boolean =>
    Boolean(reading.tagged.tokens[name.end - 1]?.possessive) ||
    wordAt(reading, name.start - 1) === "by" ||
    (!/^(has|have|with|an?)$/.test(wordAt(reading, name.start - 1)) &&
      (reading.find(["verb", "have", "get"], { after: name, within: 1 }).length > 0 ||
        /^(told|says|said|wants)$/.test(wordAt(reading, name.end))));
  const people = new Set(names.filter(isPerson).map(stem));
  for (const name of names) if (people.has(stem(name))) reading.allow(stem(name) ?? []);
}

/** Whether an unknown word stands where a verb's subject would, as a name typed in lower case does. */
export function hasUnknownSubject(reading: Reading, verb: Mention): boolean {
  const at = verb.start - (/^(just|has|then)$/.test(wordAt(reading, verb.start - 1)) ? 2 : 1);
  return reading.tagged.strangers.includes(at) && !wordAt(reading, at).endsWith("ly");
}
