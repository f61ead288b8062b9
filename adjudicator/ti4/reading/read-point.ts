import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { technologyNamed } from "../facts/catalogue.js";
import type { Point } from "../facts/points.js";
import { Scan } from "./scan.js";
import { WORDS } from "./words.js";

const IMPLIED_BY = new Map(
  Object.entries({
    namedUpgrade: "technology",
    namedColoured: "technology",
    namedFactionTech: "technology",
    namedGeneric: "technology",
    exhaust: "exhausted",
  }),
);
const ANYWHERE = ["tech", "cardWord", "only", "get", "beUsed", "actionPhase", "statusPhase"];

/** A named technology is also one of its kind, so "Carrier II" asks about unit upgrades. */
function isOfKind(mention: Mention, term: string): boolean {
  const named = IMPLIED_BY.get(term) === "technology" && mention.meanings.find(({ kind }) => kind === "technology");
  if (!named) return false;
  const { unit, faction, colour } = technologyNamed(named.name);
  return Boolean(
    { namedUpgrade: unit, namedColoured: colour, namedFactionTech: faction, namedGeneric: !faction && !unit }[term],
  );
}

/** After "be", "used" is only "use", and "exhausted" is the act rather than the state. */
function isTerm(scan: Scan, mention: Mention, term: string): boolean {
  if (scan.word(mention.start - 1) !== "be" || !is(mention, "exhausted"))
    return is(mention, term) || isOfKind(mention, term);
  return scan.word(mention.start) === "used" ? term === "beUsed" : term === "exhaust";
}

function matching(scan: Scan, terms: readonly string[]): Mention[] {
  return scan.mentions.filter((mention) =>
    terms.some((term) => isTerm(scan, mention, term.replace(/^!/, "")) && (!term.startsWith("!") || mention.negated)),
  );
}

function hasWord(scan: Scan, terms: readonly string[] = []): boolean {
  const forms = (word: string): string[] => (/^(use|work|give|add|affect)$/.test(word) ? [word, `${word}s`] : [word]);
  const used = scan.mentions.some((mention) => isTerm(scan, mention, "beUsed"));
  return terms.some(
    (term) =>
      (term === "~use" && used) ||
      (term.startsWith("~") && forms(term.slice(1)).some((form) => ` ${scan.text} `.includes(` ${form} `))),
  );
}

function isObject(scan: Scan, mention: Mention): boolean {
  const at = scan.governorAt(mention, "exhausted", "generic", "number", "colour");
  return (
    WORDS.beforeObject.has(scan.word(at)) || (scan.word(mention.start - 1) === "of" && is(scan.at(at), "prerequisite"))
  );
}

/** Whether a term or plain word may be in the question. */
function occurs({ ideas, text }: Scan, term: string): boolean {
  if (term.startsWith("~")) return text.includes(term.slice(1));
  return ideas.has(term) || ideas.has(IMPLIED_BY.get(term) ?? term.slice(Number(term.startsWith("!"))));
}

/** A quick test that spares most points the full one. */
function mayBe(scan: Scan, { subject, object, about }: Point): boolean {
  const isThere = (terms?: readonly string[]): boolean => !terms || terms.some((term) => occurs(scan, term));
  return isThere(subject) && isThere(object) && about.every(isThere);
}

/** The mentions that make the question this point's, or nothing if a part is missing. */
function partsOf(scan: Scan, { subject, object, about }: Point): Mention[] | undefined {
  const groups = [
    ...(subject ? [{ terms: subject, found: matching(scan, subject).filter((own) => !isObject(scan, own)) }] : []),
    ...(object ? [{ terms: object, found: matching(scan, object).filter((own) => isObject(scan, own)) }] : []),
    ...about.map((terms) => ({ terms, found: matching(scan, terms) })),
  ].map(({ terms, found }) => ({
    terms,
    found: found.filter((own) => !own.negated || terms.some((term) => term.startsWith("!") && is(own, term.slice(1)))),
  }));
  return groups.every(({ terms, found }) => found.length || hasWord(scan, terms))
    ? groups.flatMap(({ found }) => found)
    : undefined;
}

/** A verb after "to" gives a purpose, as in "have prerequisites to meet", and is not what is asked. */
function isPurpose(scan: Scan, verb: Mention): boolean {
  return (
    is(verb, "meet", "count") &&
    scan.word(verb.start - 1) === "to" &&
    !scan
      .lead(verb)
      .some((word) => /^(use|used|have|need|allowed|able)$/.test(word) && scan.word(verb.start - 2) !== "prerequisites")
  );
}

function attempt(
  reading: Reading,
  point: Point,
  parts: readonly Mention[],
): Understanding<{ question: string }> | undefined {
  const scan = new Scan(reading);
  const asked = (terms: readonly string[] = []): Mention[] =>
    matching(scan, terms).filter(({ clause }) => clause.role === "asked");
  const [affirming, denying] = [asked(point.affirm).filter((verb) => !isPurpose(scan, verb)), asked(point.deny)];
  if ((point.affirm || point.deny) && !affirming.length && !denying.length && !hasWord(scan, point.affirm))
    return undefined;
  const turns = [
    ...affirming.filter(({ negated }) => negated),
    ...denying.filter(({ negated }) => !negated),
    ...asked(["prevent", "can"]).filter((own) => own.negated !== is(own, "prevent")),
  ];
  // Two words that each turn the question round may cancel out, or may say one thing twice.
  if (turns.length > 1 || (denying.length && affirming.length && denying.some(({ negated }) => negated)))
    return undefined;
  reading.negated = turns.length === 1;
  const plainWords = point.about.flat();
  reading.useWords(...reading.tagged.strangers.filter((at) => plainWords.includes(`~${scan.word(at)}`)));
  reading.use(...parts, ...affirming, ...denying, ...asked(["prevent", "can"]));
  for (const mention of matching(scan, [...(point.allow ?? []), ...ANYWHERE])) {
    const wanted = !mention.negated || point.allow?.some((term) => term.startsWith("!") && is(mention, term.slice(1)));
    const limits = is(mention, "only") && mention.clause.role === "asked" && typeof point.answer !== "number";
    if (wanted && !limits)
      reading.disregard(
        mention.meanings.map(({ name }) => name),
        { clause: mention.clause },
      );
  }
  if (typeof point.answer !== "number")
    reading.use(...reading.find("number").filter(({ amount, negated }) => amount === 1 && !negated));
  // "A technology that another player owns" is not the asker's own.
  const isAboutAnother =
    reading.has("me") &&
    asked(["them", "their"]).some((own) => !parts.includes(own) && !WORDS.thirdPerson.has(scan.word(own.start)));
  if (isAboutAnother && !point.allow?.includes("them")) return undefined;
  scan.allowScenery();
  scan.doubtStrangers();
  const counted =
    typeof point.answer === "number" && reading.tagged.form === "yes-no"
      ? reading.take("number", { role: "asked" })[0]
      : undefined;
  if (typeof point.answer === "number" && reading.tagged.form === "yes-no" && !counted) return undefined;
  const wantsTelling = reading.tagged.form === "open" && reading.tagged.questionWord !== "why";
  if (typeof point.answer !== "number" && wantsTelling !== (point.answer === "told")) return undefined;
  return { facts: { question: point.question }, claim: counted?.amount };
}

export function readPoint(reading: Reading, points: readonly Point[]): Understanding<{ question: string }> | undefined {
  const scan = new Scan(reading);
  const ways = points
    .filter((point) => mayBe(scan, point))
    .flatMap((point) => {
      const parts = partsOf(scan, point);
      return parts ? (own: Reading) => attempt(own, point, parts) : [];
    });
  return ways.length ? reading.bestOf(ways) : undefined;
}
