import type { Mention } from "../../reader/tagging.js";
import type { Item } from "./items.js";
import type { Players } from "./players.js";
import { ADJECTIVES, is, type Scan } from "./scan.js";

// A thing that is named is taken as held, and a verb as a request. These are the signs that it is not so.

const NOT_YET = /^(will|to|might|could|gonna|soon|eventually)$/;
const ELSEWHERE = /^(before|near|beside|behind|until|than|towards?|at|about)$/;

function isNotInHand(scan: Scan, mention: Mention, item: Item): boolean {
  const at = scan.governorAt(mention, ...ADJECTIVES);
  const verb = scan.at(at);
  const future =
    verb && is(verb, "get", "gain", "research") && !scan.isPast(verb) && NOT_YET.test(scan.word(verb.start - 1));
  const beside = scan.word(at) === "to" && /^(next|adjacent|close)$/.test(scan.word(at - 1));
  const after = scan.words.slice(mention.end, Math.min(mention.clause.end, mention.end + 4)).join(" ");
  const changesHands =
    item.list !== "effects" && /^(was|is|got|has been) (\w+ed|taken) (by|from|away)/.test(after) && !item.state;
  const hasColour = item.colour && is(scan.at(mention.end), "unitUpgrade", "upgrade");
  return Boolean(
    (future && mention.clause.role === "stated") ||
      beside ||
      changesHands ||
      hasColour ||
      (item.list !== "effects" && ELSEWHERE.test(scan.word(at))),
  );
}

export function doubtHoldings(scan: Scan, items: readonly Item[]): void {
  for (const item of items.filter(({ state }) => state !== "absent")) {
    const unsure = item.mentions.find((mention) => isNotInHand(scan, mention, item));
    if (unsure) scan.reading.doubt(`It is not clear whether "${unsure.text}" is held now.`);
  }
}

/** "Did Sol research it?" and "should I research it?" do not ask what the rules allow. */
export function doubtMood(scan: Scan, pivot: Mention): void {
  const { reading } = scan;
  const opens = /^(did|does|do|will|would|should|shall|has|have)$/.test(reading.tagged.questionWord ?? "");
  const bySubject = is(scan.at(pivot.start - 1), "me", "them", "faction") && pivot.clause.role === "asked";
  const lets =
    reading.find(["can", "prevent", "enough"], { role: "asked" }).length > 0 || scan.lead(pivot).includes("help");
  const advice = /^(should|shall)$/.test(reading.tagged.questionWord ?? "") && !lets;
  if (advice || (opens && bySubject && !lets && is(pivot, "research")))
    reading.doubt("I can rule only on what the rules allow.");
}

/** Research is from one's own deck and for oneself, so "for Hacan" or "from Sol" makes it another question. */
export function doubtDealings(scan: Scan, players: Players, targets: readonly Mention[]): void {
  for (const target of targets) {
    const party = /^(for|from|to|off)$/.test(scan.word(target.end))
      ? scan.governed({ ...target, end: target.end + 1 })
      : undefined;
    const other =
      party &&
      !scan.isPossessive(party) &&
      (is(party, "faction")
        ? !is(party, players.faction ?? "")
        : is(party, "neighbor") || /^(an)?other|opp/.test(party.text));
    if (other) scan.reading.doubt(`It is not clear what part "${party.text}" has in it.`);
  }
}

export function doubtAlternatives(scan: Scan, items: readonly Item[]): void {
  const held = items.filter(({ state }) => state !== "absent");
  if (held.some(({ mentions }) => mentions.some((own) => scan.word(scan.governorAt(own, ...ADJECTIVES)) === "or"))) {
    scan.reading.doubt('It is not clear which of the things joined by "or" is held.');
  }
  for (const [i, item] of items.entries()) {
    const [before, first] = [items[i - 1]?.mentions.at(-1), item.mentions[0] as Mention];
    const joined = before && items[i - 1]?.state === "absent" && scan.between(before, first).join() === "and";
    const goesOn = /^(is|are|has|unlocked)$/.test(scan.word(first.end));
    if (
      joined &&
      !goesOn &&
      item.state !== "absent" &&
      !item.colour &&
      !items[i - 1]?.colour &&
      item.list === items[i - 1]?.list
    ) {
      scan.reading.doubt(`It is not clear whether ${item.name} is held.`);
    }
  }
  const bare = scan.reading.find("skip").filter((skip) => !items.some(({ mentions }) => mentions.includes(skip)));
  for (const skip of bare) {
    const isVerb =
      /^(to|can|i|and|it|me|them|they)$/.test(scan.word(skip.start - 1)) ||
      /ing$/.test(skip.text) ||
      is(scan.governed(skip, "number", "more", "ordinal"), "prerequisite", "colour");
    const counted =
      is(scan.at(skip.start - 1), "number") ||
      (/^an?$/.test(scan.word(skip.start - 1)) && !/^(as|for|has|is)$/.test(scan.word(skip.start - 2)));
    if (skip.negated || isVerb || (!counted && held.some(({ list }) => list === "planets"))) scan.reading.use(skip);
    else scan.reading.doubt("Say which color the specialty is.");
  }
}
