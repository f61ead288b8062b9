import { is, type Mention } from "../../reader/tagging.js";
import { meaningOf, type Scan } from "./scan.js";
import { isDigit, WORDS } from "./words.js";

/** What a question asks about, before the faction is known. */
export interface Aim {
  /** The verb, or the word that stands in for one, such as "enough". */
  pivot: Mention;
  targets: Mention[];
  /** "both A and B", with no order. */
  unordered?: boolean;
  /** What is given up for it, where no verb says so: the A of "turn A into B". */
  given?: Mention;
}

export const THINGS = ["technology", "factionUnit", "unit", "printedUnit"];
const BEFORE_THING = ["generic", "faction", "neighbor", "them", "upgrade", "factionTech", "tech", "unitUpgrade"];

export function objectOf(scan: Scan, verb: Mention): Mention | undefined {
  let end = verb.end;
  while (WORDS.beforeTarget.has(scan.word(end))) end++;
  const object = scan.mentionFrom(end, ...BEFORE_THING);
  return object && is(object, ...THINGS) && object.clause === verb.clause ? object : undefined;
}

/** A target, with the next if there is one: "A and then B", "A first, then B", "both A and B". */
export function withSecond(scan: Scan, first: Mention, verbs: readonly string[]): Pick<Aim, "targets" | "unordered"> {
  const next = scan.reading.find(THINGS, { after: first })[0];
  const gap = next ? scan.between(first, next) : [];
  const links = gap.every(
    (word, i) =>
      WORDS.betweenResearches.has(word) ||
      isDigit(word) ||
      is(scan.at(first.end + i), "ordinal", "then", "planet", "Technology primary", ...verbs),
  );
  const ordered = gap.some((word) => WORDS.ordering.has(word));
  if (!next || !links || !(ordered || gap.join() === "and") || (gap.includes("after") && !gap.includes("that")))
    return { targets: [first] };
  const startsAStatement = /^(is|are|has|exhausted)$/.test(scan.word(next.end));
  return startsAStatement ? { targets: [first] } : { targets: [first, next], unordered: !ordered };
}

export const isWanted = (scan: Scan, mention: Mention): boolean => {
  const at = scan.governorAt(mention, "generic");
  return WORDS.wanting.has(scan.word(/^(for|at)$/.test(scan.word(at)) ? at - 1 : at));
};

/** What "it" is, in "Sol owns Spec Ops II. Can Yin research it?". */
export function antecedent(scan: Scan, verb: Mention): Mention | undefined {
  const all = scan.reading.find(["technology", "factionUnit"], { before: verb });
  const named = all.length > 1 ? all.filter(({ negated }) => !negated) : all;
  const stated = named.filter((own) => own.clause.role === "stated" || /^(on|for|of)$/.test(scan.word(own.start - 1)));
  const wanted = stated.filter((mention) => isWanted(scan, mention) || is(scan.at(mention.end), "must"));
  const researched = stated.filter((mention) => is(scan.governor(mention, "generic"), "research"));
  const sole = (list: readonly Mention[]): Mention | undefined =>
    new Set(list.map(meaningOf)).size === 1 ? list[0] : undefined;
  const others = stated.filter((mention) => !scan.lead(mention).some((word) => /^(i|my|we|with)$/.test(word)));
  return sole(wanted) ?? sole(stated) ?? sole(researched) ?? (stated.length > others.length ? sole(others) : undefined);
}

/** "Is Memoria II researchable?", "can Gravity Drive be researched?", "is it available?". */
export function passiveSubject(scan: Scan, verb: Mention): Mention | undefined {
  const stranded =
    scan.word(verb.clause.start) === "is"
      ? verb.end === verb.clause.end || scan.lead(verb).includes("something")
      : verb.end === verb.clause.end && /^ok/.test(scan.at(verb.start - 1)?.text ?? "");
  const passive = /able$/i.test(verb.text) || scan.isPassive(verb) || is(verb, "reachable", "can") || stranded;
  if (!passive) return undefined;
  const before = scan.reading.find(THINGS, { before: verb, clause: verb.clause });
  const subject =
    before.find((mention) =>
      /^(is|can|could|would|may|make|makes|,|[.:]|)$/.test(scan.governingWord(mention, "generic")),
    ) ?? (before.length === 1 ? before[0] : undefined);
  return subject ?? (scan.lead(verb).includes("it") && !is(verb, "can") ? antecedent(scan, verb) : undefined);
}

/** "Swap Neural Motivator for Hyper Metabolism", "turn it into ...". */
export function swapAim(scan: Scan, cards: readonly string[]): Aim | undefined {
  const { reading } = scan;
  const named = reading.find("technology", { role: "asked" }).filter((own) => !is(own, ...cards));
  const [verb] = reading.find("giveUp", { role: "asked" });
  const linkOf = (own: Mention): number => scan.governorAt(own, "generic");
  const target = named.find(
    (own) => /^(for|with|into|to)$/.test(scan.word(linkOf(own))) && (!verb || own.start > verb.start),
  );
  if (!target) return undefined;
  if (verb) return { pivot: verb, targets: [target] };
  const given = named.find((own) => own.end === linkOf(target) && scan.word(own.end) !== "with");
  if (given)
    reading.use(given, ...reading.find("upgrade", { before: given, within: 1 }).filter(({ negated }) => !negated));
  return given && { pivot: given, targets: [target], given };
}

/** "Can I Plagiarize War Sun?", "can I use Research Agreement on it?", "does Maw of Worlds give me ...?". */
export function cardAim(scan: Scan, cards: readonly string[]): Aim | undefined {
  const handed = scan.reading
    .find("technology", { role: "asked" })
    .find((own) => /\b(give|sell|lend|trade) me( both)?$/.test(scan.lead(own).join(" ")));
  if (handed && scan.reading.has(cards)) return { pivot: handed, ...withSecond(scan, handed, []) };
  const [pivot] = scan.reading.find(cards, { role: "asked" });
  if (!pivot) return undefined;
  const named = scan.reading.find("technology").filter((own) => own !== pivot && !is(own, ...cards));
  const direct = named.find(
    (own) =>
      own.start >= pivot.end &&
      own.clause === pivot.clause &&
      scan
        .between(pivot, own)
        .every(
          (word, i) => WORDS.beforeGain.has(word) || is(scan.at(pivot.end + i), "faction", "generic", "neighbor", "my"),
        ),
  );
  const target = direct ?? (named.length === 1 && named[0]?.clause.role === "stated" ? named[0] : undefined);
  return target && { pivot, ...withSecond(scan, target, []) };
}

/** "Can I use Gral for Gravity Drive?", "does Sarween count towards Transit Diodes?". */
export function purposeAim(scan: Scan): Aim | undefined {
  const { reading } = scan;
  const purposes = reading.find("technology", { role: "asked" }).filter((own) => {
    const possessive = scan.isPossessive(own) && is(scan.governed(own, "colour"), "prerequisite");
    return possessive || WORDS.purpose.has(scan.governingWord(own, "generic"));
  });
  const [first, second] = purposes;
  const [verb] = reading.find(["count", "meet", "ignore", "apply", "exhaust", "Riftmeld"], { role: "asked" });
  if (reading.find("giveUp", { role: "asked" }).some((own) => is(scan.governed(own), "technology"))) return undefined;
  const uses = first && scan.isLedBy(first, WORDS.using);
  if (
    !first ||
    !(verb || uses) ||
    purposes.length > 2 ||
    reading.has(["research", "gain", "copy", "must"], { role: "asked" })
  )
    return undefined;
  if (second && !scan.between(first, second).some((word) => /^(then|again)$/.test(word))) return undefined;
  return { pivot: verb ?? first, targets: purposes };
}

/** The technologies that are to be had by one of `verbs`. A verb in the past states a fact, and aims at nothing. */
export function aimOf(scan: Scan, verbs: readonly string[]): Aim | undefined {
  const { reading } = scan;
  const present = reading.find(verbs).filter((verb) => {
    const background =
      /^(after|having|since|when)$/.test(scan.word(verb.start - 1 - Number(scan.word(verb.start - 1) === "first"))) ||
      (/s$/.test(scan.word(verb.start)) && verb.clause.role === "stated");
    // "He researched War Sun. Is that legal?" asks about what was done.
    const judged = verb.clause.role === "asked" && reading.has("can", { role: "stated", after: verb });
    return (!scan.isPast(verb) || scan.isPassive(verb) || judged) && !background;
  });
  const aimed = present.flatMap((pivot) => {
    const target = objectOf(scan, pivot) ?? passiveSubject(scan, pivot);
    return target ? { pivot, target } : [];
  });
  const pointing = present.find(
    (verb) =>
      verb.clause.role === "asked" &&
      (/^(it|that|this)$/.test(scan.word(verb.end)) || is(scan.governed(verb), "again")) &&
      !aimed.some(({ pivot }) => pivot === verb),
  );
  const inQuestion = aimed.filter(({ pivot }) => pivot.clause.role === "asked");
  // In "if I get Gral" or "once I get Gravity Drive" the thing is simply held.
  const chain = aimed.filter(
    (aim) =>
      inQuestion.includes(aim) ||
      !inQuestion.length ||
      (is(aim.pivot, "research") && aim.pivot.clause.opener !== "once"),
  );
  const planned = aimed.filter((aim) => !chain.includes(aim) && scan.word(aim.pivot.start - 1) === "to");
  const merelyAble = chain.some(
    ({ pivot }) =>
      inQuestion.length &&
      pivot.clause.role === "stated" &&
      (/^(can|could)$/.test(scan.word(pivot.start - 1)) || /able$/i.test(pivot.text)),
  );
  if (merelyAble || planned.some(({ target }) => !chain.some((aim) => meaningOf(aim.target) === meaningOf(target)))) {
    reading.doubt("It is not clear which technologies are owned, and which only planned.");
  }
  const distinct = chain.filter(
    ({ target }, i) => chain.findLastIndex((other) => meaningOf(other.target) === meaningOf(target)) === i,
  );
  const [first, second] = distinct;
  if (first) {
    const pivot = inQuestion[0]?.pivot ?? pointing ?? first.pivot;
    reading.use(...chain.map((aim) => (aim.pivot === pivot || aim.pivot.negated ? undefined : aim.pivot)));
    const conditionLater = second && second.pivot.clause.role === "stated" && first.pivot.clause.role === "asked";
    if (second)
      return {
        pivot,
        targets: (conditionLater ? distinct.toReversed() : distinct).map(({ target }) => target),
      };
    return { pivot, ...withSecond(scan, first.target, verbs) };
  }
  const meant = pointing && antecedent(scan, pointing);
  return pointing && meant && { pivot: pointing, targets: [meant] };
}
