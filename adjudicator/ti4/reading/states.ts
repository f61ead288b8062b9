import { is, type Mention } from "../../reader/tagging.js";
import { cardNamed, effectNamed, PRIMARY, SECONDARY } from "../facts/catalogue.js";
import type { Item, State } from "./items.js";
import { ADJECTIVES, type Scan } from "./scan.js";
import { isDigit, WORDS } from "./words.js";

const canBeSpent = ({ list, name, colour }: Item): boolean =>
  list === "planets" || (!colour && cardNamed(name).covers.some(({ exhausts }) => exhausts));

/** The items that a mention stands for: itself, or for "the skip" and "my planets" those that it refers to. */
function itemsAt(scan: Scan, items: readonly Item[], mention: Mention | undefined): Item[] {
  const direct = items.filter(({ mentions }) => mention && mentions.includes(mention));
  if (direct.length || !mention || !is(mention, "skip", "planetWord", "cardWord")) return direct;
  const list = is(mention, "cardWord") ? "effects" : "planets";
  const fitting = items.filter((item) => item.list === list && item.own && item.state !== "absent");
  return scan.isPlural(mention) || fitting.length === 1 ? fitting : [];
}

const isThing = (items: readonly Item[], mention: Mention): boolean =>
  is(mention, "skip", "planetWord", "cardWord") || items.some(({ mentions }) => mentions.includes(mention));

/** From one thing on through a list: "Gral, Thibah and Meer". */
function runOf(scan: Scan, items: readonly Item[], from: Mention, step: 1 | -1): Mention[] {
  const things = scan.mentions.filter((mention) => isThing(items, mention));
  const run = [from];
  for (let next = things[things.indexOf(from) + step]; next; next = things[things.indexOf(next) + step]) {
    const last = run.at(-1) as Mention;
    const gap = step === 1 ? scan.between(last, next) : scan.between(next, last);
    const joins = gap.every((word) => /^(and|,|an?|the|my|their|\d)$/.test(word));
    if (
      !joins ||
      (step === 1 &&
        (WORDS.copula.has(scan.word(next.end)) ||
          (gap.includes(",") && !scan.words.slice(next.end, next.clause.end + 3).includes("and"))))
    )
      break;
    run.push(next);
  }
  return run;
}

function following(scan: Scan, items: readonly Item[], marker: Mention): Item[] | undefined {
  const next = scan.governed(marker, ...ADJECTIVES, "faction");
  if (!next || next.clause !== marker.clause || !isThing(items, next)) return undefined;
  const before = scan.word(marker.start - 1);
  const previous = scan.at(marker.start - 1);
  const isVerb = is(marker, "giveUp", "purge", "exhaust") || is(previous, "faction");
  if (previous && isThing(items, previous) && next.start === marker.end && !isVerb) return undefined;
  const isAdjective =
    /^(an?|my|their|the|\d+)$/.test(before) ||
    (scan.between(marker, next).length === 0 && /^(with|and|,)$/.test(before));
  const run = runOf(scan, items, next, 1);
  const [first = [], ...others] = run.map((mention) => itemsAt(scan, items, mention));
  const rest = others.flat().filter((item) => !first.includes(item));
  if (
    isAdjective &&
    !WORDS.article.has(before) &&
    rest.some((item) => canBeSpent(item) && !item.colour) &&
    is(marker, "exhausted")
  ) {
    scan.reading.doubt("It is not clear which of those are exhausted.");
  }
  return isAdjective ? first : [...first, ...rest];
}

function preceding(scan: Scan, items: readonly Item[], marker: Mention): Item[] {
  // The card that allows a research is not what is exhausted for it, nor the card that swaps what is given up.
  const isWay = (mention: Mention): boolean =>
    is(marker, "exhausted")
      ? is(mention, PRIMARY.name, SECONDARY.name)
      : is(marker, "giveUp") && is(mention, "effect", "leader") && scan.word(marker.end) === "it";
  const last = scan.mentions.findLast((own) => own.end <= marker.start && isThing(items, own) && !isWay(own));
  const lead = scan.lead(marker);
  const after = scan.word(marker.end);
  if (lead.includes("everything") || /^(everything|anything)$/.test(after)) return items.filter(canBeSpent);
  if (!last) return [];
  const gap = scan.between(last, marker);
  const pronoun = /^(it|them|both)$/.test(after)
    ? after
    : gap.findLast((word) => WORDS.pointingBack.has(word) || isDigit(word));
  const near = gap.every((word) => WORDS.copula.has(word) || WORDS.beforeState.has(word));
  if (!pronoun && !near) return [];
  const plural = [...gap, after].some((word) => WORDS.plural.has(word)) && !gap.some((word) => isDigit(word));
  const things = plural ? runOf(scan, items, last, -1) : [last];
  const found = [...new Set(things.flatMap((mention) => itemsAt(scan, items, mention)))];
  // "Antimass and Gral, but it is exhausted" is clear; with the two the other way round it is not.
  if (pronoun?.startsWith("it") && is(marker, "exhausted") && !found.some(canBeSpent) && items.some(canBeSpent))
    return [];
  const number = scan.mentions.findLast(
    (mention) => is(mention, "number") && mention.start >= last.end && mention.end <= marker.start,
  );
  if (!number) return found;
  const [item] = found;
  if (!item || found.length > 1 || (number.amount ?? 0) >= item.count + 1 || !item.colour) return [];
  scan.reading.use(number);
  if (is(marker, "exhausted") !== marker.negated) item.spent = number.amount;
  return [{ ...item }];
}

/** Exhausting a planet "for resources" or "to vote" spends it; exhausting it with no purpose given uses its specialty. */
function purposeOf(scan: Scan, marker: Mention): Mention | undefined {
  return scan.reading
    .find(["resources", "pay", "influence", "vote", "drawCard"], { after: marker, clause: marker.clause })
    .find(
      (purpose) => /^(for|to|as|on|both)$/.test(scan.governingWord(purpose)) || scan.word(purpose.start - 1) === "both",
    );
}

/** "Carrina is used on me" and "I used AIDA to research it" are this very research; "already used" is an earlier one. */
function isThisUse(scan: Scan, marker: Mention, subjects: readonly Item[]): boolean {
  const clause = scan.wordsOf(marker.clause);
  if (marker.negated || clause.some((word) => WORDS.earlier.has(word))) return false;
  const lent = subjects.some(({ list, name }) => list === "effects" && effectNamed(name).type === "agent");
  const forSomeone = /\b(on|for|let|help) (me|us|them|him|her|my)\b/.test(clause.join(" "));
  const supposed = marker.clause.opener === "if" && /^(i|we|they|he|she)$/.test(scan.word(marker.start - 1));
  const byOwner = lent && (scan.word(marker.start) === "used" || is(scan.at(marker.start - 1), "faction"));
  return scan.isPassive(marker) || supposed || (lent && forSomeone) || byOwner;
}

function stateOf(scan: Scan, marker: Mention, subjects: readonly Item[]): State | "none" {
  const { negated } = marker;
  if (is(marker, "readied")) return negated ? "exhausted" : "readied";
  if (is(marker, "unlocked", "inPlay")) return negated ? "absent" : "none";
  if (is(marker, "gone")) return negated ? "none" : "absent";
  if (is(marker, "purge")) return "purged";
  if (is(marker, "giveUp")) return "returned";
  if (is(marker, "exhausted") && !isThisUse(scan, marker, subjects)) return negated ? "readied" : "exhausted";
  // What must be done "without exhausting" is what could be done if it were exhausted already.
  const earlier = scan.word(marker.start - 1) === "after" && is(marker, "spend");
  return negated || earlier || purposeOf(scan, marker) ? "exhausted" : "none";
}

/** "My planet with Research Team: Biotic is exhausted" leaves the law itself readied. */
function isOnlyItsPlanet(scan: Scan, { list, mentions: [first] }: Item, marker: Mention): boolean {
  const at = first ? scan.governorAt(first) : 0;
  return list === "effects" && is(marker, "exhausted") && scan.word(at) === "with" && is(scan.at(at - 1), "planetWord");
}

const isNamedIn = ({ mentions }: Item, { clause }: Mention): boolean => mentions[0]?.clause === clause;

/** Gives each item the state that "exhausted", "not unlocked", "purged" and the like put it in. */
export function applyStates(scan: Scan, items: readonly Item[], paysByPlanet: boolean): void {
  const { reading } = scan;
  const markers = reading.find("exhausted exhaust spend readied unlocked inPlay gone purge giveUp".split(" "));
  for (const verb of paysByPlanet ? [] : reading.find("pay")) {
    const payer = scan.mentionFrom(scan.words.indexOf("with", verb.end) + 1);
    const isPayer =
      payer?.clause === verb.clause &&
      scan
        .between(verb, payer)
        .every((word, i) => /^(the|for|with|my|their)$/.test(word) || is(scan.at(verb.end + i), "number", "resources"));
    const payers = isPayer && payer.start > verb.end && isThing(items, payer) ? runOf(scan, items, payer, 1) : [];
    for (const item of payers.flatMap((own) => itemsAt(scan, items, own))) {
      if (item.list === "planets") item.state ??= "exhausted";
    }
  }
  for (const marker of markers) {
    const isPredicate = WORDS.copula.has(scan.governingWord(marker));
    const named = (isPredicate ? undefined : following(scan, items, marker)) ?? preceding(scan, items, marker);
    const subjects = named.filter((item) => !isOnlyItsPlanet(scan, item, marker));
    const state =
      paysByPlanet && is(marker, "exhaust", "spend") && !marker.negated ? "none" : stateOf(scan, marker, subjects);
    const needsSubject = is(marker, "spend") || (/ing$/.test(marker.text) && is(marker, "inPlay"));
    if (state === "none" && !marker.negated && !needsSubject) reading.use(marker);
    // A law on a planet is exhausted by itself, whatever state its planet is in.
    const hostOnly =
      !subjects.length &&
      items.some(({ name }) => name.startsWith("Research Team")) &&
      !items.some(({ list }) => list === "planets");
    if (hostOnly && is(marker, "exhausted") && reading.has("planetWord", { before: marker })) reading.use(marker);
    if (!subjects.length || (marker.negated && (state === "purged" || state === "returned"))) continue;
    if (is(marker, "spend") && !subjects.every(({ list }) => list === "planets")) continue;
    reading.use(marker, state === "exhausted" ? purposeOf(scan, marker) : undefined);
    if (
      is(marker, "readied") &&
      !/(ied|unexhausted|untapped|available|fresh)$/.test(marker.text) &&
      !isPredicate &&
      /^(to|can|i)$/.test(scan.word(marker.start - 1))
    ) {
      reading.doubt("Say whether it is readied by the time of the research.");
    }
    for (const item of subjects) {
      // Purging a relic or hero is how it is used.
      const isUse = state === "purged" && item.list === "effects" && !scan.isPast(marker);
      if (state === "returned" && item.list !== "owns") reading.doubt(`It is not clear what becomes of ${item.name}.`);
      // "It was locked, but it is unlocked now."
      if (item.state === "absent" && state === "none" && is(marker, "unlocked", "inPlay") && !isNamedIn(item, marker))
        reading.doubt(`It is not clear what state ${item.name} is in.`);
      if (state === "none" || isUse || (item.state === "absent" && !marker.negated)) continue;
      if (item.state && item.state !== state && !(item.state === "absent" && marker.negated)) {
        reading.doubt(`It is not clear what state ${item.name} is in.`);
      }
      item.state = state === "purged" && item.list === "effects" ? "absent" : state;
    }
  }
}
