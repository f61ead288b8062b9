import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { cardNamed, EFFECTS, isTechnology, TECHNOLOGIES } from "../facts/catalogue.js";
import type { Card } from "../facts/schema.js";
import type { ScopeFacts } from "../families/card-scope.js";
import { readPolarity } from "./circumstances.js";
import { Scan } from "./scan.js";
import { WORDS } from "./words.js";

const bends = (card: Card): boolean =>
  Boolean(
    card.covers.length || card.gains || (!isTechnology(card) && (card.researches || card.borrows || card.discount)),
  );

const CARDS = [...EFFECTS, ...TECHNOLOGIES].filter(bends);

function cardAsked(scan: Scan): Card | undefined {
  const { reading } = scan;
  const named = reading.find(CARDS.map(({ name }) => name)).filter(({ negated }) => !negated);
  const cards = new Set(
    named.map((mention) => cardNamed(scan.name(mention, is(mention, "effect") ? "effect" : "technology"))),
  );
  const [leader] = reading.take(["leader", "Commander"]);
  const byRole =
    leader &&
    CARDS.find(
      (own) => "type" in own && own.type === leader.meanings[0]?.name.toLowerCase() && reading.has(own.faction ?? ""),
    );
  if (byRole) cards.add(byRole);
  const [card, ...others] = [...cards].sort(
    (a, b) => Number("type" in a && a.type === "strategy card") - Number("type" in b && b.type === "strategy card"),
  );
  if (!card || others.some((other) => !("type" in other) || other.type !== "strategy card")) return undefined;
  reading.use(...named);
  reading.allow(card.faction ?? []);
  return card;
}

/** "Do I need the prerequisites?", "does it let me ignore them all?", "can I use it without meeting them?". */
function aboutPrerequisites(scan: Scan, card: Card): ScopeFacts["worksOn"] | undefined {
  const { reading } = scan;
  const nouns = reading.find(["prerequisite", ...(card.gains ? ["colour"] : [])]);
  const [noun] = nouns;
  const verbs = reading.find(["must", "meet", "apply", "ignore", "skip"]);
  const ignores = verbs.filter((verb) => is(verb, "ignore", "skip"));
  const denials = [...verbs, ...nouns].filter(({ negated }) => negated);
  if (!noun || denials.length > 1 || (!verbs.length && !denials.length)) return undefined;
  const number = scan.governor(noun);
  reading.use(...verbs, ...nouns, is(number, "number") ? number : undefined);
  const asksNeed = !ignores.length && (verbs.some((verb) => is(verb, "must", "apply")) || !denials.length);
  // "Without meeting" and "ignoring" both ask whether the card does away with them; "need" asks the opposite.
  if (asksNeed ? !denials.length : ignores.length && denials.length) reading.turnRound();
  if (card.gains) reading.allow(["technology", "faction", "number"]);
  const one = (number?.amount ?? 0) === 1 || /^(an?|any)$/.test(scan.word(noun.start - 1));
  const many = (number?.amount ?? 0) > 1 || scan.isLedBy(noun, WORDS.whole) || scan.lead(noun).includes("multiple");
  if (card.covers.length && (asksNeed || (!one && !many))) reading.doubt("Name the technology, and I can rule on it.");
  return many ? "any number of unmet prerequisites" : "one unmet prerequisite";
}

function aboutKind(scan: Scan, card: Card): ScopeFacts["worksOn"] | undefined {
  const { reading } = scan;
  const kinds = reading.find(["unitUpgrade", "upgrade", "factionTech", "nonFaction", "coloured", "otherFaction"], {
    role: "asked",
  });
  const kind: Mention | undefined = kinds.find((own) => is(own, "otherFaction")) ?? kinds[0];
  if (!kind || kinds.length > (is(kind, "otherFaction") ? 2 : 1)) return undefined;
  reading.use(...kinds);
  reading.allow(["prerequisite", "ignore", "skip", "pay"]);
  if (is(kind, "unitUpgrade", "upgrade"))
    return kind.negated ? "technologies that are not unit upgrades" : "unit upgrades";
  if (kind.negated) return is(kind, "factionTech") ? "non-faction technologies" : undefined;
  if (is(kind, "coloured")) return "technologies that are not unit upgrades";
  if (is(kind, "nonFaction")) return "non-faction technologies";
  const lead = scan.lead(kind).slice(-3);
  const theirs =
    is(kind, "otherFaction") || reading.has(["them", "neighbor"]) || (lead.includes("their") && reading.has("me"));
  if (!theirs && card.gains?.trigger) return "other factions' technologies";
  return theirs ? "other factions' technologies" : "one's own faction technologies";
}

export function readScope(reading: Reading): Understanding<ScopeFacts> | undefined {
  if (
    !reading.find([
      "prerequisite",
      "colour",
      "unitUpgrade",
      "upgrade",
      "factionTech",
      "nonFaction",
      "coloured",
      "otherFaction",
    ]).length
  )
    return undefined;
  const scan = new Scan(reading);
  const card = cardAsked(scan);
  if (!card) return undefined;
  const needs =
    reading.find(["must", "apply", "meet"]).length > 0 || reading.find("prerequisite").some(({ negated }) => negated);
  const changesOnlyCost = !isTechnology(card) && card.discount && card.discount !== "a specialty planet pays";
  const worksOn = (needs || changesOnlyCost ? undefined : aboutKind(scan, card)) ?? aboutPrerequisites(scan, card);
  if (!worksOn) return undefined;
  readPolarity(
    scan,
    reading
      .find(["research", "gain", "get", "apply"], { role: "asked" })
      .find((verb) => !worksOn.includes("unmet") || !is(verb, "apply")),
  );
  reading.allow([
    "research",
    "gain",
    "get",
    "tech",
    "cardWord",
    "neighbor",
    "unlocked",
    "inPlay",
    "strategyCard",
    ...(card.gains?.swaps ? ["giveUp"] : []),
  ]);
  if (card.covers.some(({ exhausts }) => exhausts) || card.gains) reading.allow(["exhaust", "purge"]);
  if (card.gains) reading.allow("copy");
  reading.use(...reading.find("exhausted").filter(({ start }) => scan.word(start - 1) === "be"));
  scan.doubtStrangers();
  return { facts: { card: card.name, worksOn } };
}
