import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { factionNamed, technologyNamed, upgradeOf } from "../facts/catalogue.js";
import type { Unit } from "../facts/schema.js";
import type { AssimilationFacts } from "../families/assimilation.js";
import { doubtMood } from "./cautions.js";
import { readPolarity } from "./circumstances.js";
import { Players } from "./players.js";
import { meaningOf, Scan } from "./scan.js";
import { COPIER, IN_AGENDA, IN_COMBAT, isRepeat, momentOf, TAKING, TOKENS, victimsOf } from "./taking.js";
import { WORDS } from "./words.js";

type Given = Partial<AssimilationFacts>;

/** The technologies that are named, the one asked about last. */
function technologiesNamed(scan: Scan, players: Players): { name: string; mention: Mention }[] {
  const victims = victimsOf(scan);
  const named = scan.reading.find(["technology", "factionUnit", "unit"]).flatMap((mention) => {
    if (is(mention, ...TOKENS) || victims.includes(mention)) return [];
    if (is(mention, "technology", "factionUnit")) {
      return { name: scan.name(mention, is(mention, "technology") ? "technology" : "factionUnit"), mention };
    }
    const owner = is(scan.at(mention.end), "upgrade", "unitUpgrade") ? players.factionHolding(mention) : undefined;
    const upgrade = owner && owner !== COPIER && upgradeOf(scan.name(mention, "unit") as Unit, factionNamed(owner));
    return upgrade ? { name: upgrade.name, mention } : [];
  });
  scan.reading.use(...named.map(({ mention }) => mention));
  return named.sort((a, b) => Number(a.mention.clause.role === "asked") - Number(b.mention.clause.role === "asked"));
}

/** "Sol hasn't researched it", "it is still in their deck". */
function theyLackIt(scan: Scan, players: Players): boolean {
  const { reading } = scan;
  const denials = [
    ...reading.find(["research", "upgrade", "gain"]).filter((verb) => verb.negated && scan.isPast(verb)),
    ...reading.find("negation").filter((own) => WORDS.having.has(scan.word(own.end))),
  ].filter((own) => !players.owns(own) || own.clause.role === "asked");
  const unowned = [...denials, ...reading.take(["fromDeck", "deck", "unresearched"])];
  reading.use(...unowned);
  return unowned.length > 0;
}

function kindOfTarget(scan: Scan): Given["target"] {
  const generic = scan.take(["nonFaction", "generic", "coloured"]);
  if (scan.take("factionTech")) return "a faction technology";
  return generic ? "a non-faction technology" : "a technology";
}

function targetOf(scan: Scan, players: Players): Given {
  const { reading } = scan;
  const starting = reading
    .find("starting", { role: "asked" })
    .some((own) => is(scan.at(own.end), "unit", "factionUnit", "unitWord"));
  if (starting || reading.has(["printedUnit", "printed"], { role: "asked" })) {
    reading.disregard(
      "printedUnit printed technology factionUnit unit unitWord research upgrade generic starting".split(" "),
    );
    return { target: "a printed unit" };
  }
  const mechs = reading.find("mech", { role: "asked" }).filter((own) => !victimsOf(scan).includes(own));
  reading.use(...mechs, ...mechs.flatMap((own) => reading.find("name", { before: own, within: 0 })));
  if (mechs.length) return { target: "a mech" };
  const lacked = theyLackIt(scan, players);
  const named = technologiesNamed(scan, players);
  const technology = named.at(-1)?.name;
  if (!technology) {
    const target = kindOfTarget(scan);
    if (reading.has(["starting", "unitWord"]) && !victimsOf(scan).length) reading.doubt("Name what is to be taken.");
    return { target, theyOwnIt: lacked ? false : undefined };
  }
  reading.allow(technologyNamed(technology).unit ?? []);
  const others = [...new Set(named.map(({ name }) => name))].filter((name) => name !== technology);
  const replaces = reading.has(["instead", "move", "giveUp"]);
  const together =
    reading.take(["same", "together"]).some(({ end }) => !is(scan.at(end), "strategyTokens", ...TOKENS)) ||
    scan.says(WORDS.keepingBoth) ||
    (!replaces && named.filter(({ mention }) => mention.clause.role === "asked").length > 1);
  const copied = others.filter((name) => technologyNamed(name).faction);
  const clashes = copied.some(
    (name) => technologyNamed(name).unit && technologyNamed(name).unit === technologyNamed(technology).unit,
  );
  if (others.length && !technologyNamed(technology).faction && !copied.length)
    reading.doubt("Ask about one technology at a time.");
  if ((clashes || copied.length > 1) && together === replaces)
    reading.doubt("It is not clear whether the first copy is kept.");
  scan.allow("instead move giveUp keep different more");
  const stated = named
    .filter(({ name, mention }) => name === technology && mention.clause.role === "stated")
    .map(({ mention }) => mention);
  const held = stated.some(
    (own) =>
      !own.negated && players.owns(own) && scan.lead(own).some((word) => WORDS.having.has(word) || word === "on"),
  );
  const ownsAnother =
    !stated.length &&
    named.some(
      ({ name, mention }) =>
        name !== technology &&
        mention.clause.role === "stated" &&
        !players.owns(mention) &&
        WORDS.having.has(scan.governingWord(mention)),
    );
  if (ownsAnother || stated.some((own) => scan.word(scan.governorAt(own) - 1) === "to"))
    reading.doubt(`Say whether ${technology} is owned yet.`);
  const theirs = stated.filter((own) => !players.owns(own));
  if (held) scan.allow("again ordinal same");
  return {
    target: "a technology",
    technology,
    alongside: together
      ? copied.findLast((name) => !clashes || technologyNamed(name).unit === technologyNamed(technology).unit)
      : undefined,
    copies: together && copied.length > 1 ? copied.length + 1 : undefined,
    theyOwnIt: lacked || theirs.some(({ negated }) => negated) ? false : theirs.length > 0 || undefined,
    alreadyOwned: held || undefined,
  };
}

/** "three faction technologies at once", "both tokens on the same one". */
function countsOf(scan: Scan): Given {
  const { reading } = scan;
  // "Two different faction technologies" is tagged as if it said "another faction's".
  const count = reading
    .find("number")
    .find((own) => is(scan.governed(own, "different"), "factionTech", "otherFaction"));
  const doubled = reading
    .find("same")
    .find((own) => /^on$/.test(scan.governingWord(own)) && is(scan.at(own.end), "tech", "factionTech"));
  reading.use(count, doubled);
  if (count) scan.allow("same different otherFaction");
  return { ...(count && { copies: count.amount }), ...(doubled && { alreadyOwned: true }) };
}

/** "Can Nekro take it?" names no technology, kind of technology or ability. */
function namesNothingTaken(reading: Reading, pivot: Mention, { target, technology }: Given): boolean {
  if (target !== "a technology" || technology) return false;
  const asksAbility =
    is(pivot, IN_COMBAT, IN_AGENDA, "trigger") || reading.has([IN_COMBAT, IN_AGENDA], { role: "asked" });
  return !asksAbility && !reading.has(["tech", "unitUpgrade", "upgrade", "more", "ordinal", "again"]);
}

/** In "can I copy Nekro's technology?" the taking goes the other way. */
function takesFromCopier(scan: Scan): boolean {
  return scan.reading
    .find(COPIER)
    .some(
      (own) => scan.isPossessive(own) && is(scan.at(own.end), "technology", "tech") && !is(scan.at(own.end), ...TOKENS),
    );
}

/** "Can Nekro hold both Exile II and Spec Ops II?" asks about copying without the word. */
function heldTogether({ reading }: Scan): Mention | undefined {
  const named = reading.find("technology", { role: "asked" });
  const areCopies = named.length > 1 && named.every((own) => technologyNamed(meaningOf(own)).faction);
  return areCopies && WORDS.permitting.has(reading.tagged.questionWord ?? "") ? named[0] : undefined;
}

export function readAssimilation(reading: Reading): Understanding<AssimilationFacts> | undefined {
  if (!reading.find([COPIER, IN_COMBAT, IN_AGENDA, "Antivirus", ...TOKENS]).length) return undefined;
  const scan = new Scan(reading);
  const present = reading
    .find(TAKING, { role: "asked" })
    .filter((verb) => !scan.isPast(verb) || scan.isPassive(verb) || /^can .* have\b/.test(scan.lead(verb).join(" ")));
  const pivot =
    present[0] ??
    reading.find([...TOKENS, IN_COMBAT, IN_AGENDA, "move", "letter"], { role: "asked" })[0] ??
    heldTogether(scan);
  if (!pivot || reading.has("research", { role: "asked", before: pivot })) return undefined;
  const subject = reading
    .find("faction", { role: "asked", before: pivot })
    .find((own) => !scan.isPossessive(own) && WORDS.permitting.has(scan.governingWord(own)));
  const opponent = reading
    .find("them", { role: "asked", before: pivot })
    .some(({ start }) => is(scan.at(start - 1), COPIER));
  if (opponent || (subject && !is(subject, COPIER))) return undefined;
  const players = new Players(scan, pivot, COPIER);
  readPolarity(scan, pivot);
  doubtMood(scan, { pivot, targets: [] });
  // "Does Nekro get tokens?" is about command tokens, and "keep" about what has been copied already.
  const tokens = reading.find([...TOKENS, "strategyTokens"]).filter((own) => !own.negated || own !== pivot);
  if (tokens.some((own) => is(own, "strategyTokens") && is(scan.governor(own, "number"), "get", "gain")))
    return undefined;
  if (reading.has(["keep", "gone"], { role: "asked", before: pivot })) return undefined;
  reading.use(...tokens);
  const moment = momentOf(scan, players);
  if (moment === "an effect that is no faction ability" && !tokens.length) return undefined;
  const facts = { ...targetOf(scan, players), moment, repeat: isRepeat(scan, pivot), ...countsOf(scan) };
  const fromAnyone = !moment && /\bany (player|time)|anyone/.test(scan.text);
  if (namesNothingTaken(reading, pivot, facts) || takesFromCopier(scan) || fromAnyone)
    reading.doubt("It is not clear what is taken, or from whom.");
  const shielded = reading.flag("Antivirus");
  const inHand = shielded && scan.words.includes("hand");
  if (shielded) scan.allow("inPlay note");
  if (shielded && !moment) reading.doubt("Say whether it is in a combat or by a prediction.");
  reading.disregard(["prerequisite", "meet", "colour"]);
  reading.use(
    ...reading
      .find("number")
      .filter((own) => is(scan.at(own.end), "colour") || (own.amount === 1 && scan.word(own.end) === "of")),
  );
  reading.allow(TAKING);
  scan.allow("tech factionTech unitUpgrade upgrade ignore cardWord then generic letter");
  reading.allow("research", { role: "stated" });
  for (const verb of reading.find("research")) if (scan.isPast(verb) && !verb.negated) reading.use(verb);
  scan.doubtStrangers();
  const withToken = tokens.length ? !tokens.some(({ negated }) => negated) : undefined;
  return { facts: { ...facts, withToken, antivirus: shielded && !inHand } };
}
