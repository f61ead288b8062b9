import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import type { Mention } from "../../reader/tagging.js";
import { allowPlayers } from "./players.js";

/** Drops the B of "A instead of B": the question is about A. */
function setAsideContrasts(reading: Reading): void {
  for (const instead of reading.find("instead").filter(({ start, end }) => end - start > 1)) {
    let end = instead.end + 1;
    while (end < instead.clause.end && !/^(to|and|for|after)$/.test(reading.wordAt(end))) end++;
    reading.setAside(...reading.tagged.mentions.filter(({ start }) => instead.end <= start && start < end));
  }
}

const THREATS = [
  "attack",
  "bombard",
  "damage",
  "target",
  "destroy",
  "liberate",
  "combat",
  "Maneuver",
  "play",
  "extra",
  "Orbital Bombardment",
  "Fortified",
];

/** "Protected from X" turns a question round, but "protected by War Crime" only means having it. */
function checkProtection(reading: Reading): void {
  const shields = reading.find("shield", ASKED).filter(({ negated }) => !negated);
  if (!shields.length) return;
  if (reading.has(["War Crime", "Escape Pod"], ASKED)) reading.setAside(...shields);
  else if (!reading.has(THREATS, ASKED)) reading.doubt("It is not clear what it would be protected from.");
}

function isPronoun(reading: Reading, number: Mention): boolean {
  if (number.text.toLowerCase() !== "one") return false;
  const [next] = reading.find(["resource", "counterKind", "counter", "extra"], { after: number, within: 0 });
  const before = reading.wordAt(number.start - 1);
  return !next && (reading.wordAt(number.end) === "of" || !/^(has|have|with|at|costs?|pay|by|for|is)$/.test(before));
}

/** "It lost Orbital" and "it had Unlisted" mention a keyword that the card does not have. */
function checkKeywordsHeld(reading: Reading): void {
  for (const keyword of reading.find(
    ["Orbital", "Orbital Bombardment", "Diplomatic Immunity", "Unlisted", "Fortified", "Escape Pod"],
    STATED,
  )) {
    if (/^(lost|loses|had)$/.test(reading.wordAt(keyword.start - 1)))
      reading.doubt(`It is not clear whether it still has ${keyword.text}.`);
  }
}

/** Leaving a Location is not leaving play. */
function checkDepartures(reading: Reading): void {
  const departs = reading
    .find("leave", STATED)
    .some((verb) => /^(left|leaves?)$/i.test(verb.text) && reading.has("type", { after: verb, within: 1 }));
  if (departs) reading.doubt("It is not clear where the card is now.");
}

/** What every family does to a question before reading it. */
export function setScene(reading: Reading): void {
  setAsideContrasts(reading);
  // As in "the one who pays" and "one of my ships".
  reading.setAside(...reading.find("number").filter((number) => isPronoun(reading, number)));
  reading.allow(["must", "only", "again", "every"], STATED);
  reading.allow(["instead", "regardless"]);
  allowPlayers(reading);
  checkProtection(reading);
  checkKeywordsHeld(reading);
  checkDepartures(reading);
}
