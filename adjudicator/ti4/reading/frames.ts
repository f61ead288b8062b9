import type { Mention } from "../../reader/tagging.js";
import type { Item } from "./items.js";
import { ADJECTIVES, HAVING, is, type Scan } from "./scan.js";

// Naming a technology or a planet is not having it. It counts only where the words on both sides say that it is held.

const OPENS =
  /^([.,:;?!()/-]|and|plus|if|but|when|because|since|though|although|while|once|so|that|given|assuming|neither|nor|)$/;
const INSTRUMENT =
  /^(with|w|using|use|uses|used|via|through|off|by|from|after|despite|including|between|it|not|least|conquered|explored|found|drew|running)$/;
const ASKS = /^(is|are|does|do|can|could|would|will|may|was|were)$/;
const HOLDING_VERBS =
  "research get gain exhaust exhausted spend readied giveUp purge gone starting start count copy place unlocked meet".split(
    " ",
  );
const STATES = "exhausted readied purge my their only colour number research reachable enough".split(" ");
const UNREAL = /^(will|would|could|should|might|to|gonna|soon|eventually)$/;
const COMPLEMENT =
  /^(already|still|also|now|currently|not|both|all|attached|owned|mine|an?|the|what|on|in|from|being)$/;

/** "will have", "could have researched", "hoping to get". */
function isUnreal(scan: Scan, mention: Mention, at: number): boolean {
  const acquires = HAVING.test(scan.word(at)) || is(scan.at(at), "get", "gain", "research", "unlocked");
  let before = (scan.at(at)?.start ?? at) - 1;
  while (/^(have|just|also|then|soon)$/.test(scan.word(before))) before--;
  return acquires && mention.clause.role === "stated" && UNREAL.test(scan.word(before));
}

function isHeldByWhatPrecedes(scan: Scan, mention: Mention, item: Item): boolean {
  const at = scan.governorAt(mention, ...ADJECTIVES, "only", "ordinal");
  const [word, governor] = [scan.word(at), scan.at(at)];
  // "Every color but blue" leaves it out, and "two blues counting Gral" has counted it already.
  if (
    (word === "but" && is(mention, "colour") && at + 1 === mention.start) ||
    (/^(counting|including)$/.test(word) && !item.state)
  )
    return false;
  if (at < mention.clause.start || OPENS.test(word) || INSTRUMENT.test(word) || HAVING.test(word)) return true;
  if (is(governor, ...HOLDING_VERBS, "faction", "me", "technology", "colour", "skip", "planetWord", "tech", "talk")) {
    // "If I skip Gravity Drive" passes it over; "my skip Gral" names it.
    return !is(governor, "skip") || item.list === "planets";
  }
  if (ASKS.test(word)) {
    const describes = scan
      .lead(mention)
      .some((_, i) => is(scan.at(mention.clause.start + i), "tech", "skip", "colour", "planetWord", "start"));
    return (
      describes ||
      (is(mention, "colour") && is(scan.at(at - 1), "planet", "technology")) ||
      (mention.clause.role === "asked" && scan.lead(mention).indexOf(word) < 2) ||
      /^(have|got|own|it)$/.test(scan.word(at - 1))
    );
  }
  if (/^(on|to|onto)$/.test(word)) {
    return (
      scan.word(at - 1) === "thanks" || (item.list === "planets" && !/^(next|adjacent|close)$/.test(scan.word(at - 1)))
    );
  }
  return word === "each" || (word === "as" && item.colour !== undefined) || item.mentions[0] !== mention;
}

function isHeldByWhatFollows(scan: Scan, mention: Mention, item: Item): boolean {
  const end = item.mentions.find(({ start }) => start === mention.end)?.end ?? mention.end;
  const [next, complement] = [scan.word(end), scan.at(end + 1)];
  if (
    item.colour &&
    (/^(players?|has|have|owns|short|like|such)$/.test(next) ||
      is(scan.at(end), "unitUpgrade", "upgrade", "strategyCard", "Technology primary", "Technology secondary"))
  ) {
    return false;
  }
  if (!/^(is|are|was|were|got)$/.test(next) || mention.clause.role === "asked") return true;
  const states = is(complement, ...STATES, ...(is(mention, "colour") ? ["technology", "planet"] : []));
  return (
    (states || COMPLEMENT.test(scan.word(end + 1))) &&
    !is(complement, "fromDeck") &&
    !is(scan.governed({ ...mention, end: end + 2 }), "deck")
  );
}

/** A planet is exhausted when it is taken. */
function isNewlyTaken(scan: Scan, mention: Mention, item: Item): boolean {
  const clause = scan.words.slice(mention.clause.start, mention.clause.end).join(" ");
  const taken = /\b(took|conquered|invaded|gained)\b/.test(clause);
  return item.list === "planets" && !item.state && taken && /\b(just|this turn|this round)\b/.test(clause);
}

/** "Gral is exhausted, Thibah too." */
function sharesAState(scan: Scan, mention: Mention, item: Item, items: readonly Item[]): boolean {
  const rest = scan.words.slice(mention.end, mention.clause.end).join(" ");
  const follows = items.some(
    ({ state, mentions }) => state === "exhausted" && (mentions[0]?.start ?? 0) < mention.start,
  );
  return (
    follows &&
    !item.state &&
    /^(is |was )?(too|also|as well)$/.test(rest) &&
    !scan.lead(mention).some((word) => HAVING.test(word))
  );
}

/** "After using The Prophet's Tears" may be this research or an earlier one. */
function isUsedBefore(scan: Scan, verb: number, item: Item): boolean {
  return !item.state && scan.word(verb - 1) === "after" && /^(using|exhausting|tapping)$/.test(scan.word(verb));
}

export function doubtUnframed(scan: Scan, items: readonly Item[]): void {
  for (const item of items.filter(({ state }) => state !== "absent")) {
    const unsure = item.mentions.find((mention) => {
      if (is(mention, "tech", "skip", "planetWord", "prerequisite")) return false;
      const verb = scan.at(scan.governorAt(mention));
      const at = scan.governorAt(mention, ...(is(verb, "unlocked") ? [] : ADJECTIVES));
      if (isUnreal(scan, mention, at) || isUsedBefore(scan, at, item) || sharesAState(scan, mention, item, items))
        return true;
      const framed = isHeldByWhatPrecedes(scan, mention, item) && isHeldByWhatFollows(scan, mention, item);
      return item.list !== "effects" && (!framed || isNewlyTaken(scan, mention, item));
    });
    if (unsure) scan.reading.doubt(`It is not clear whether "${unsure.text}" is held, and readied.`);
  }
}
