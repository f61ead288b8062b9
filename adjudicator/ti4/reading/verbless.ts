import type { Clause } from "../../reader/clauses.js";
import { is, type Mention } from "../../reader/tagging.js";
import { type Aim, antecedent, isWanted, objectOf, passiveSubject, THINGS, withSecond } from "./aims.js";
import { INITIALS } from "./colours.js";
import { ADJECTIVES, meaningOf, type Scan } from "./scan.js";
import { WORDS } from "./words.js";

/** "enough for Fleet Logistics", "the prerequisites of War Sun", "War Sun's prerequisites". */
function qualifiedFor(scan: Scan): Aim | undefined {
  for (const pivot of scan.reading.find(["enough", "prerequisite", "can", "missing", "gap"], { role: "asked" })) {
    const has = scan.isLedBy(pivot, WORDS.having) || scan.reading.has("meet", { before: pivot, clause: pivot.clause });
    if (is(pivot, "prerequisite") && (!has || /^(an?|1)$/.test(scan.word(pivot.start - 1)))) continue;
    const owner = scan.at(pivot.start - 1);
    const link = [pivot.end, pivot.end + 1].find((at) => /^(for|of|on)$/.test(scan.word(at)));
    const target =
      owner && is(owner, "technology") && is(pivot, "prerequisite")
        ? owner
        : link === undefined
          ? undefined
          : objectOf(scan, { ...pivot, end: link + 1 });
    const meant =
      target ??
      (scan.word((link ?? -2) + 1) === "it" || (is(pivot, "enough") && pivot.end === pivot.clause.end)
        ? antecedent(scan, pivot)
        : undefined);
    if (meant) return { pivot: scan.reading.find("meet", { role: "asked" })[0] ?? pivot, targets: [meant] };
  }
  return undefined;
}

/** "Does that satisfy War Sun?", "is Sol allowed Carrier II?". */
function opensWayTo(scan: Scan): Aim | undefined {
  for (const pivot of scan.reading.find(["can", "meet"], { role: "asked" })) {
    const target =
      /^(allow|permit|satisf|meet|cover|complet)/.test(scan.word(pivot.start)) && scan.governed(pivot, "generic");
    if (!target || !is(target, "technology")) continue;
    if (target.end === target.clause.end || /^(for|with)$/.test(scan.word(target.end)))
      return { pivot, targets: [target] };
  }
  return undefined;
}

/** Whether anything besides the target says what a player has. */
function namesPosition({ reading }: Scan, target: Mention): boolean {
  return reading
    .find(["faction", "technology", "colour", "eachColour", "planet", "effect", "tech", "name"])
    .some((own) => own !== target && (!is(own, "name") || INITIALS.test(own.text)));
}

/** "Can I do Cruiser II?", "can Saar tech it?". */
function byLooseVerb(scan: Scan): Aim | undefined {
  for (const subject of scan.reading.find(["me", "them", "faction"], { role: "asked" })) {
    const permits = WORDS.permitting.has(scan.governingWord(subject));
    const at = subject.end + Number(/^(just|still|even)$/.test(scan.word(subject.end)));
    if (!permits || !WORDS.looseVerb.has(scan.word(at))) continue;
    const verb = scan.at(at);
    const object = objectOf(scan, { ...subject, end: at + 1 });
    const target = object ?? (verb && scan.word(at + 1) === "it" ? antecedent(scan, verb) : undefined);
    // With no position given, or with the card in it, to "do" a technology is to use it.
    const mayBeUse =
      !verb && target && (!namesPosition(scan, target) || scan.reading.find(meaningOf(target)).length > 1);
    if (target && !mayBeUse) return { pivot: verb ?? target, ...withSecond(scan, target, []) };
  }
  return undefined;
}

/** "Owned: Plasma Scoring. Target: Destroyer II." */
function inGoalField(scan: Scan): Aim | undefined {
  const [target, another] = scan.reading
    .find("technology")
    .filter(({ start }) => scan.word(start - 1) === ":" && WORDS.goalField.has(scan.word(start - 2)));
  const [field, { form, clauses }] = [target && scan.at(target.start - 2), scan.reading.tagged];
  const asksMore = clauses.some((own) => own.role === "asked" && own !== target?.clause && own.end - own.start > 1);
  if (!target || another || target.end !== target.clause.end || form === "open" || asksMore) return undefined;
  scan.reading.use(field);
  return { pivot: target, targets: [target] };
}

/** Whether a technology is one of a list of what is held: "with Antimass and Sarween". */
function isListed(scan: Scan, mention: Mention): boolean {
  const before = scan.governingWord(mention, ...ADJECTIVES);
  const opens = scan.word(mention.end) === "and" && !/^(then|after)$/.test(scan.word(mention.end + 1));
  const follows = before === "and" && !is(scan.at(mention.start - 1), "then");
  return opens || follows || WORDS.having.has(before) || WORDS.listing.has(before);
}

/** "Two blues and Sarween. Dread 2?", "Jol-Nar turn one Fleet Logistics, is that legal?", "Mentak wants Cruiser II. OK?". */
function nameAlone(scan: Scan): Aim | undefined {
  const { reading } = scan;
  const { clauses, form } = reading.tagged;
  const isBare = ({ start, end }: Clause): boolean =>
    scan.words
      .slice(start, end)
      .every(
        (word, i) =>
          WORDS.verbless.has(word) ||
          is(scan.at(start + i), "only", "upgrade") ||
          (scan.at(start + i) && !is(scan.at(start + i), "verb", "side", "modifier")),
      );
  const named = reading
    .find(["technology", "unit"])
    .filter((own) => is(own, "technology") || is(scan.at(own.end), "upgrade"))
    .filter((own) => !own.negated && !isListed(scan, own));
  const asked = clauses.find(({ role }) => role === "asked");
  // "Is it good for Sol?" asks for advice.
  if (reading.has("enough", { role: "asked" })) return undefined;
  const endsInOk = WORDS.approving.has(scan.words.at(-2) ?? "");
  const points = asked && isBare(asked) && !reading.has(THINGS, { clause: asked });
  const pointedAt = points ? clauses[clauses.indexOf(asked) - 1] : asked;
  const wanted = named.filter((own) => isWanted(scan, own));
  const [target] = wanted.length === 1 ? wanted : named.filter((own) => own.clause === pointedAt && isBare(own.clause));
  // "Plasma Scoring works with PDS II?" is about the card in play.
  if (!target || /^(works?|owned)$/.test(scan.word(target.end))) return undefined;
  if (
    !namesPosition(scan, target) ||
    form !== "yes-no" ||
    (wanted.length && asked !== target.clause && !points && !endsInOk)
  )
    return undefined;
  if (/^(is|would)$/.test(scan.word(target.clause.start)) && !WORDS.approving.has(scan.word(target.end)))
    return undefined;
  return { pivot: target, ...withSecond(scan, target, []) };
}

/** Asking for a research with no verb for it: "is it enough for ...", "is ... available", or just the name. */
export function verblessAim(scan: Scan): Aim | undefined {
  const { reading } = scan;
  const state = reading.find(["reachable", "can"], { role: "asked" }).flatMap((pivot) => {
    const target = passiveSubject(scan, pivot);
    return target && !reading.has(["research", "get", "gain", "count", "skip"], { after: pivot })
      ? { pivot, targets: [target] }
      : [];
  });
  return (
    qualifiedFor(scan) ?? state[0] ?? opensWayTo(scan) ?? byLooseVerb(scan) ?? inGoalField(scan) ?? nameAlone(scan)
  );
}
