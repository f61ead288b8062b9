import { is, type Mention } from "../../reader/tagging.js";
import type { Aim } from "./aims.js";
import type { Item } from "./items.js";
import type { Players } from "./players.js";
import { ADJECTIVES, type Scan } from "./scan.js";
import { WORDS } from "./words.js";

/** "Did Sol research it?", "should I?", "can Hacan stop them?" and "pick it at setup" do not ask what the rules allow. */
export function doubtMood(scan: Scan, { pivot, targets }: Aim): void {
  const { reading } = scan;
  const opener = reading.tagged.questionWord ?? "";
  const lets =
    reading.find(["can", "prevent", "enough"], { role: "asked" }).length > 0 || scan.lead(pivot).includes("help");
  const bySubject = is(scan.at(pivot.start - 1), "me", "them", "faction") && pivot.clause.role === "asked";
  const reports = WORDS.reporting.has(opener) && bySubject && is(pivot, "research");
  const interferes = WORDS.permitting.has(opener) && reading.has("prevent", { role: "asked" });
  const picks =
    is(pivot, "get") &&
    targets.some((own) => scan.word(own.end) === "as" && is(scan.mentionFrom(own.end + 1), "start")) &&
    !/\bfirst research\b/.test(scan.text);
  if ((!lets && (reports || /^(should|shall)$/.test(opener))) || interferes || picks) {
    reading.doubt("I can rule only on whether the rules allow it.");
  }
  if (targets.some((own) => own.negated && own.clause.role === "asked" && !scan.isAfterCannot(own)))
    reading.doubt("It is not clear what a yes would mean.");
}

/** Research is from one's own deck and for oneself, so "for Hacan" or "from Sol" makes it another question. */
export function doubtDealings(scan: Scan, players: Players, targets: readonly Mention[]): void {
  for (const target of targets) {
    // "War Sun's faction version" is another card.
    if (scan.isPossessive(target) && !is(scan.governed(target, "colour", "number"), "prerequisite"))
      scan.reading.doubt("Name only the technology that is to be researched.");
    const party = /^(for|from|to|off)$/.test(scan.word(target.end)) ? scan.mentionFrom(target.end + 1) : undefined;
    const other =
      party &&
      !scan.isPossessive(party) &&
      (is(party, "faction")
        ? !is(party, players.faction ?? "")
        : is(party, "neighbor") || /^(an)?other|opp/.test(party.text));
    if (other) scan.reading.doubt(`It is not clear what part "${party.text}" has in it.`);
  }
}

const LIKEWISE = /\b((so|as) (do|have) (i|we)|me too|(i|we) (do|have) (too|as well)|same here)( [.,;?!]|$)/;
const COMES_TO_ME =
  /\bto (me|us)\b|\b(i|we) ((have|then|just|since|later) )*(\w+ed|took|taken|got|won|stole|have) (it|them)\b/;

/** Who is said to hold a thing first may not hold it in the end: "Sol had Gral, and I took it", "Sol took my skip". */
export function doubtChangesOfHands(scan: Scan, players: Players, items: readonly Item[]): void {
  const passes = ({ own, list, mentions: [first] }: Item): boolean => {
    if (first?.clause.role !== "stated" || list === "owns") return false;
    if (own) {
      const verb = scan.governorAt(first, ...ADJECTIVES);
      return /^(took|taken|stole|conquered|invaded|captured)$/.test(scan.word(verb)) && !players.does(verb);
    }
    const later = scan.reading.tagged.clauses.filter(
      ({ role, sentence, end }) => role === "stated" && sentence === first.clause.sentence && end > first.start,
    );
    return later.some(({ start, end }) =>
      COMES_TO_ME.test(scan.words.slice(Math.max(start, first.end), end).join(" ")),
    );
  };
  if (items.some(passes) || LIKEWISE.test(scan.text)) {
    scan.reading.doubt("It is not clear who holds what now.");
  }
}

export function doubtAlternatives(scan: Scan, items: readonly Item[]): void {
  const held = items.filter(({ state }) => state !== "absent");
  if (held.some(({ mentions }) => mentions.some((own) => scan.governingWord(own, ...ADJECTIVES) === "or"))) {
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
      (WORDS.article.has(scan.word(skip.start - 1)) && !/^(as|for|has|is)$/.test(scan.word(skip.start - 2)));
    if (skip.negated || isVerb || (!counted && held.some(({ list }) => list === "planets"))) scan.reading.use(skip);
    else scan.reading.doubt("Say which color the specialty is.");
  }
}
