import type { Clause } from "../../reader/clauses.js";
import { is, type Mention } from "../../reader/tagging.js";
import { type Aim, antecedent, isWanted, objectOf, passiveSubject, secondAfter, THINGS } from "./aims.js";
import { ADJECTIVES, HAVING, type Scan } from "./scan.js";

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

/** Asking for a research with no verb for it: "is it enough for ...", "is ... available", or just the name. */
export function verblessAim(scan: Scan): Aim | undefined {
  const { reading } = scan;
  const state = reading.find(["reachable", "can"], { role: "asked" }).flatMap((pivot) => {
    const target = passiveSubject(scan, pivot);
    return target && !reading.has(["research", "get", "gain", "count", "skip"], { after: pivot })
      ? { pivot, targets: [target], unordered: false }
      : [];
  });
  return qualifiedFor(scan) ?? state[0] ?? nameAlone(scan);
}
