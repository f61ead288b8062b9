import type { Clause } from "../../reader/clauses.js";
import type { Mention } from "../../reader/tagging.js";
import { factionNamed, upgradeOf } from "../facts/catalogue.js";
import type { Unit } from "../facts/schema.js";
import { ADJECTIVES, HAVING, is, type Scan } from "./scan.js";

/** What a question asks about, before the faction is known. */
export interface Aim {
  /** The verb, or the word that stands in for one, such as "enough". */
  pivot: Mention;
  targets: Mention[];
  /** "both A and B", with no order. */
  unordered: boolean;
  /** What is given up for it, where no verb says so: the A of "turn A into B". */
  given?: Mention;
}

const THINGS = ["technology", "factionUnit", "unit", "printedUnit"];
const BEFORE_THING = ["generic", "faction", "neighbor", "them", "upgrade", "factionTech", "tech", "unitUpgrade"];
const WANTING = /^(wants?|wanna|wanted|like|need|needs|eyeing|targeting|aiming|going|considering|about)$/;

function objectOf(scan: Scan, verb: Mention): Mention | undefined {
  let end = verb.end;
  while (/^(me|us|them|myself|to|into|up|for|straight|directly)$/.test(scan.word(end))) end++;
  const object = scan.governed({ ...verb, end }, ...BEFORE_THING);
  return object && is(object, ...THINGS) && object.clause === verb.clause ? object : undefined;
}

/** "A and then B", "A first, then B", "both A and B". */
function secondAfter(
  scan: Scan,
  first: Mention,
  verbs: readonly string[],
): { next: Mention; unordered: boolean } | undefined {
  const next = scan.reading.find(THINGS, { after: first })[0];
  const gap = next ? scan.between(first, next) : [];
  const links = gap.every(
    (word, i) =>
      /^(and|then|,|also|the|followed|by|first|immediately|plus|with|as|my|for|it|after|that|use|to|pay|spend|paying|\d|resources?)$/.test(
        word,
      ) || is(scan.at(first.end + i), "ordinal", "then", "Technology primary", ...verbs),
  );
  const ordered = gap.some((word) => /^(then|followed|first|after)$/.test(word));
  if (!next || !links || !(ordered || gap.join() === "and") || (gap.includes("after") && !gap.includes("that")))
    return undefined;
  if (/^(is|are|has|exhausted)$/.test(scan.word(next.end))) return undefined;
  return { next, unordered: !ordered };
}

const isWanted = (scan: Scan, mention: Mention): boolean => {
  const at = scan.governorAt(mention, "generic");
  return WANTING.test(scan.word(/^(for|at)$/.test(scan.word(at)) ? at - 1 : at));
};

/** What "it" is, in "Sol owns Spec Ops II. Can Yin research it?". */
function antecedent(scan: Scan, verb: Mention): Mention | undefined {
  const all = scan.reading.find(["technology", "factionUnit"], { before: verb });
  const named = all.length > 1 ? all.filter(({ negated }) => !negated) : all;
  const stated = named.filter((own) => own.clause.role === "stated" || /^(on|for|of)$/.test(scan.word(own.start - 1)));
  const wanted = stated.filter((mention) => isWanted(scan, mention) || is(scan.at(mention.end), "must"));
  const researched = stated.filter((mention) => is(scan.at(scan.governorAt(mention, "generic")), "research"));
  const sole = (list: readonly Mention[]): Mention | undefined =>
    new Set(list.map(({ meanings }) => meanings[0]?.name)).size === 1 ? list[0] : undefined;
  const others = stated.filter((mention) => !scan.lead(mention).some((word) => /^(i|my|we|with)$/.test(word)));
  return sole(wanted) ?? sole(stated) ?? sole(researched) ?? (stated.length > others.length ? sole(others) : undefined);
}

/** "Is Memoria II researchable?", "can Gravity Drive be researched?", "is it available?". */
function passiveSubject(scan: Scan, verb: Mention): Mention | undefined {
  const stranded =
    scan.word(verb.clause.start) === "is" && (verb.end === verb.clause.end || scan.lead(verb).includes("something"));
  const passive =
    /able$/i.test(verb.text) || scan.word(verb.start - 1) === "be" || is(verb, "reachable", "can") || stranded;
  if (!passive) return undefined;
  const before = scan.reading.find(THINGS, { before: verb, clause: verb.clause });
  const subject =
    before.find((mention) =>
      /^(is|can|could|would|may|make|makes|,|[.:]|)$/.test(scan.word(scan.governorAt(mention, "generic"))),
    ) ?? (before.length === 1 ? before[0] : undefined);
  return subject ?? (scan.lead(verb).includes("it") && !is(verb, "can") ? antecedent(scan, verb) : undefined);
}

/** "enough for Fleet Logistics", "the prerequisites of War Sun", "War Sun's prerequisites". */
function qualifiedFor(scan: Scan): Aim | undefined {
  for (const pivot of scan.reading.find(["enough", "prerequisite", "can", "missing", "gap"], { role: "asked" })) {
    const has =
      scan.lead(pivot).some((word) => HAVING.test(word)) ||
      scan.reading.has("meet", { before: pivot, clause: pivot.clause });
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
    if (meant)
      return { pivot: scan.reading.find("meet", { role: "asked" })[0] ?? pivot, targets: [meant], unordered: false };
  }
  return undefined;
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
  if (verb) return { pivot: verb, targets: [target], unordered: false };
  const given = named.find((own) => own.end === linkOf(target) && scan.word(own.end) !== "with");
  if (given)
    reading.use(given, ...reading.find("upgrade", { before: given, within: 1 }).filter(({ negated }) => !negated));
  return given && { pivot: given, targets: [target], unordered: false, given };
}

/** "Can I use Gral for Gravity Drive?", "does Sarween count towards Transit Diodes?". */
export function purposeAim(scan: Scan): Aim | undefined {
  const { reading } = scan;
  const purposes = reading.find("technology", { role: "asked" }).filter((own) => {
    const possessive = scan.isPossessive(own) && is(scan.governed(own, "colour"), "prerequisite");
    return possessive || /^(for|on|towards?|of|into)$/.test(scan.word(scan.governorAt(own, "generic")));
  });
  const [first, second] = purposes;
  const [verb] = reading.find(["count", "meet", "ignore", "apply", "exhaust", "Riftmeld"], { role: "asked" });
  const uses = first && scan.lead(first).some((word) => /^(use|used|work|skip|play)$/.test(word));
  if (
    !first ||
    !(verb || uses) ||
    purposes.length > 2 ||
    reading.has(["research", "gain", "copy", "must"], { role: "asked" })
  )
    return undefined;
  if (second && !scan.between(first, second).some((word) => /^(then|again)$/.test(word))) return undefined;
  return { pivot: verb ?? first, targets: purposes, unordered: false };
}

/** What can stand in a question that has no verb, besides names. */
const VERBLESS =
  /^(so|then|and|also|is|would|be|ok|okay|fine|good|now|yet|legit|next|first|on|in|at|as|for|the|an?|my|their|this|turn|round|with|w|via|through|off|using|by|from|here|still|already|just|only|straight|away|right|possible|legal|plus)$/;

/** Whether a technology is one of a list of what is held: "with Antimass and Sarween". */
function isListed(scan: Scan, mention: Mention): boolean {
  const before = scan.word(scan.governorAt(mention, ...ADJECTIVES));
  const opens = scan.word(mention.end) === "and" && !/^(then|after)$/.test(scan.word(mention.end + 1));
  const follows = before === "and" && !is(scan.at(mention.start - 1), "then");
  return (
    opens ||
    follows ||
    HAVING.test(before) ||
    /^(with|without|using|off|via|through|plus|exhausting|after|on)$/.test(before)
  );
}

/** "Two blues and Sarween. Dread 2?", "Jol-Nar turn one Fleet Logistics, is that legal?", "Mentak wants Cruiser II. OK?". */
function nameAlone(scan: Scan): Aim | undefined {
  const { reading } = scan;
  const { clauses, form } = reading.tagged;
  const isBare = ({ start, end }: Clause): boolean =>
    scan.words
      .slice(start, end)
      .every(
        (word, i) => VERBLESS.test(word) || (scan.at(start + i) && !is(scan.at(start + i), "verb", "side", "modifier")),
      );
  const named = reading.find("technology").filter((own) => !own.negated && !isListed(scan, own));
  const asked = clauses.find(({ role }) => role === "asked");
  const endsInOk = /^(ok|okay|fine)$/.test(scan.words.at(-2) ?? "");
  const points = asked && isBare(asked) && !reading.has(THINGS, { clause: asked });
  const pointedAt = points ? clauses[clauses.indexOf(asked) - 1] : asked;
  const wanted = named.filter((own) => isWanted(scan, own));
  const [target] = wanted.length === 1 ? wanted : named.filter((own) => own.clause === pointedAt && isBare(own.clause));
  const hasFacts = reading
    .find(["faction", "technology", "colour", "planet", "effect", "tech"])
    .some((own) => own !== target);
  if (!target || !hasFacts || form !== "yes-no" || (wanted.length && asked !== target.clause && !points && !endsInOk))
    return undefined;
  if (/^(is|would)$/.test(scan.word(target.clause.start)) && !/^(ok|okay|fine|legit|good)$/.test(scan.word(target.end)))
    return undefined;
  const more = secondAfter(scan, target, []);
  return { pivot: target, targets: more ? [target, more.next] : [target], unordered: more?.unordered ?? false };
}

/** The technologies that are to be had by one of `verbs`. A verb in the past states a fact, and aims at nothing. */
export function aimOf(scan: Scan, verbs: readonly string[]): Aim | undefined {
  const { reading } = scan;
  const present = reading.find(verbs).filter((verb) => {
    const background =
      /^(after|having|since|when)$/.test(scan.word(verb.start - 1)) ||
      (/s$/.test(scan.word(verb.start)) && verb.clause.role === "stated");
    // "He researched War Sun. Is that legal?" asks about what was done.
    const judged = verb.clause.role === "asked" && reading.has("can", { role: "stated", after: verb });
    return (!scan.isPast(verb) || scan.word(verb.start - 1) === "be" || judged) && !background;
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
  if (planned.some(({ target }) => !chain.some((aim) => aim.target.meanings[0]?.name === target.meanings[0]?.name))) {
    reading.doubt("It is not clear which technologies are owned, and which only planned.");
  }
  const distinct = chain.filter(
    ({ target }, i) =>
      chain.findLastIndex((other) => other.target.meanings[0]?.name === target.meanings[0]?.name) === i,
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
        unordered: false,
      };
    const more = secondAfter(scan, first.target, verbs);
    return { pivot, targets: more ? [first.target, more.next] : [first.target], unordered: more?.unordered ?? false };
  }
  const meant = pointing && antecedent(scan, pointing);
  if (pointing && meant) return { pivot: pointing, targets: [meant], unordered: false };
  if (!verbs.includes("research")) return undefined;
  const state = reading.find(["reachable", "can"], { role: "asked" }).flatMap((pivot) => {
    const target = passiveSubject(scan, pivot);
    return target && !reading.has(["research", "get", "gain", "count", "skip"], { after: pivot })
      ? { pivot, targets: [target], unordered: false }
      : [];
  });
  return qualifiedFor(scan) ?? state[0] ?? nameAlone(scan);
}

/** The technology that a target names. "My cruiser upgrade" is the faction's own, and Cruiser I is none. */
export function technologyOf(scan: Scan, target: Mention, faction: string | undefined): string | undefined {
  const { reading } = scan;
  const marks = reading.find(["upgrade", "unitUpgrade", "factionTech"], { clause: target.clause });
  const beside = marks.filter(
    (mark) => mark.start === target.end || (mark.end <= target.start && target.start - mark.end < 3),
  );
  reading.use(target, ...beside.filter(({ negated }) => !negated));
  const generic = reading.has("generic", { before: target, within: 1 });
  const yours = !generic && /^(my|their|our|own|his|her)$/.test(scan.word(target.start - 1)) && is(target, "unit");
  if (is(target, "technology") && !yours) return scan.name(target, "technology");
  if (is(target, "factionUnit")) return scan.name(target, "factionUnit");
  if (is(target, "printedUnit")) {
    reading.doubt(
      `"${target.text}" is printed on a faction sheet and is no technology. Did you mean ${scan.name(target, "printedUnit")}?`,
    );
    return undefined;
  }
  if (!beside.length) reading.doubt(`Name the upgrade that "${target.text}" stands for.`);
  return upgradeOf(scan.name(target, "unit") as Unit, faction && !generic ? factionNamed(faction) : undefined)?.name;
}

/** The other places that speak of a target without saying that anyone holds it. */
export function echoesOf(scan: Scan, targets: readonly Mention[]): Mention[] {
  const names = targets.map(({ meanings }) => meanings[0]?.name ?? "");
  // "Muaat's starting war sun" is the unit on their sheet.
  const printed = scan.reading
    .find("War Sun")
    .filter((own) => is(scan.at(own.start - 1), "starting") || is(scan.at(own.end), "unitWord"));
  scan.reading.use(...printed, ...printed.flatMap((own) => scan.reading.find("unitWord", { after: own, within: 0 })));
  const held = (mention: Mention): boolean =>
    mention.negated ||
    (!isWanted(scan, mention) &&
      !is(scan.at(mention.end), "must") &&
      !scan.isPossessive(mention) &&
      ((scan.lead(mention).some((word) => HAVING.test(word) || /^(researches|gains|with)$/.test(word)) &&
        !/^(for|research|get)$/.test(scan.word(scan.governorAt(mention)))) ||
        scan.reading.has(["purge", "giveUp", "gone"], { clause: mention.clause })));
  const echoes = scan.reading
    .find(names)
    .filter(
      (mention) =>
        is(mention, "technology", "factionUnit") &&
        !(targets.includes(mention) && mention.clause.role === "asked") &&
        !held(mention),
    );
  scan.reading.use(...echoes);
  // What is only wished for, or described, is not held.
  const wished = scan.reading
    .find("technology")
    .filter((own) => !own.negated && (isWanted(scan, own) || is(scan.at(own.end), "must")));
  scan.reading.use(...wished);
  return [...echoes, ...printed, ...wished, ...targets.filter(({ clause }) => clause.role === "asked")];
}
