import { ASKED, Reading, STATED } from "../../reader/reading.js";
import { checkStory } from "../../reader/story.js";
import type { Mention, Tagged } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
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

const HELD = [
  "Orbital",
  "Orbital Bombardment",
  "Diplomatic Immunity",
  "Unlisted",
  "Fortified",
  "Escape Pod",
  "Procedural Delay",
];

/** A keyword that was lost, is on the back, or is on one card when "the other one" is asked about, may not be at work. */
function checkKeywordsHeld(reading: Reading): void {
  const elsewhere =
    (reading.has("reverse", STATED) && !reading.has(["flip", "Twist"])) ||
    hasWords(reading.tagged, /^\w+ (the|my) other 1\b/, "asked");
  for (const keyword of reading.find(HELD, STATED)) {
    if (elsewhere || /^(lost|loses|had)$/.test(reading.wordAt(keyword.start - 1)))
      reading.doubt(`It is not clear whether the card has ${keyword.text} now.`);
  }
}

/** Leaving a Location is not leaving play. */
function checkDepartures(reading: Reading): void {
  const departs = reading
    .find("leave", STATED)
    .some((verb) => /^(left|leaves?)$/i.test(verb.text) && reading.has("type", { after: verb, within: 1 }));
  if (departs) reading.doubt("It is not clear where the card is now.");
}

/** "My ship was destroyed, and so was my planet" tells of a second event without naming it. */
function repeatsBySo(reading: Reading): boolean {
  return reading.tagged.clauses.some(({ start, role }) => {
    const words = [-1, 0, 1, 2].map((step) => reading.wordAt(start + step)).join(" ");
    return role === "stated" && /\band so (is|are|was|were|did|does|has)\b/.test(words);
  });
}

function readScene(tagged: Tagged): Reading {
  const reading = new Reading(tagged);
  checkStory(reading);
  setAsideContrasts(reading);
  // As in "the one who pays" and "one of my ships".
  reading.setAside(...reading.find("number").filter((number) => isPronoun(reading, number)));
  reading.allow(["must", "only", "again", "every"], STATED);
  reading.allow(["instead", "regardless"]);
  allowPlayers(reading);
  checkProtection(reading);
  checkKeywordsHeld(reading);
  checkDepartures(reading);
  if (repeatsBySo(reading)) reading.doubt('Spell out what "and so" stands for.');
  return reading;
}

const scenes = new WeakMap<Tagged, Reading>();

/** What every family does to a question before reading it. It is the same for all, so it is worked out once. */
export function setScene(reading: Reading): void {
  const scene = scenes.get(reading.tagged) ?? readScene(reading.tagged);
  scenes.set(reading.tagged, scene);
  reading.adopt(scene);
}
