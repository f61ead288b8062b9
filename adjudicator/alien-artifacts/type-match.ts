import { z } from "zod";
import { blocked, met, open, type Step } from "../core/step.js";
import type { Cue } from "../reader/cues.js";
import { ASKED, type Reading, STATED } from "../reader/reading.js";
import { is, type Mention, means } from "../reader/tagging.js";

export const drawnKind = z
  .enum(["Resource card", "Breakthrough card"])
  .default("Resource card")
  .describe("Which kind of card was drawn?")
  .meta({ label: "Card drawn" });

const DENIABLE = ["match", "miss", "section", "Resource card", "both", "extra", "first", "draw"];

/** Terms that describe a draw for a Technology. */
export const DRAW_CONTEXT = [
  "Inventium ship",
  "Inventium",
  "Ship",
  "Technology",
  "operational",
  "Resource card",
  "Resource deck",
  "draw",
  "choose",
  "score",
  "match",
  "section",
  "Type",
  "Type name",
  "Empire",
  "deck",
];

/** Sales, missions and offensives all score a Technology whose Type is on either section of the card drawn. */
export function scoring(matches: boolean, card: () => z.output<typeof drawnKind>, address: string): Step {
  if (!matches) return blocked("No section drawn shows the Technology's Type, so it does not score.", address);
  return card() === "Breakthrough card"
    ? open(
        "Either section's match counts here, but Breakthrough cards can be read as never scoring on such a draw.",
        address,
        "Breakthrough Resources",
      )
    : met("One section that shows the Technology's Type is enough, so it scores.", address);
}

export function eitherSection(address: string): { rule: Step; cues: Cue[] } {
  return {
    rule: blocked("A match on either section is enough.", address),
    cues: [
      { asked: ["must", "both", "section"], also: ["extra"] },
      { asked: ["suffice", "section"], opposite: true, also: ["only", "extra"] },
    ],
  };
}

export const CHOSEN_FIRST = "Is the Technology chosen before the draw?";

export function chosenFirst(address: string): { rule: Step; cues: Cue[] } {
  return {
    rule: met("The Technology is chosen first, and only then is a card drawn.", address),
    cues: [
      {
        asked: ["choose", "draw", ["before", "after", "first"]],
        given: ["Technology"],
        unless: ["ordinary ship", "attack"],
      },
    ],
  };
}

/** Turns the question round if it puts the draw ahead of the choice. */
export function readChoosingOrder(reading: Reading): void {
  const [leading, following] = reading.find(["choose", "draw"], ASKED);
  const [after] = reading.find("after", { ...ASKED, before: following });
  if (after && leading && after.start < leading.start) reading.doubt("It is not clear which is meant to go first.");
  if (is(leading, "choose") === Boolean(after)) reading.turnRound();
}

export function readDrawnKind(reading: Reading): z.output<typeof drawnKind> | undefined {
  return reading.take(["Breakthrough card", "Breakthrough section"]).length ? "Breakthrough card" : undefined;
}

/** "my exploitation tech", "the tech is extermination", "I picked exploitation". */
function describesTechnology(reading: Reading, type: Mention): boolean {
  if (reading.has("Technology", { after: type, within: 1 })) return true;
  const subject = reading
    .find(["Technology", "choose", "sell", "Resource card", "section", "draw", "first", "extra", "match"], {
      before: type,
    })
    .findLast(({ clause }) => clause.sentence === type.clause.sentence);
  const card = reading.tagged.tokens.slice(subject?.end, type.start).some(({ stem }) => stem === "card");
  return Boolean(subject && !card && ["Technology", "choose", "sell"].some((term) => means(subject, term)));
}

function nameOf(type: Mention): string | undefined {
  return type.meanings.find(({ kind }) => kind === "Type name")?.name;
}

function matchByTypes(reading: Reading, said: readonly Mention[]): boolean | undefined {
  const among = (...terms: string[]): Mention[] => said.filter((mention) => terms.some((term) => means(mention, term)));
  const wanted = new Set(
    reading
      .find("Type name")
      .filter((type) => describesTechnology(reading, type))
      .map(nameOf),
  );
  const shown = among("Type name").filter((type) => !describesTechnology(reading, type));
  if (wanted.size !== 1 || shown.some(({ unsure }) => unsure)) return undefined;
  const doubled = among("number").filter(
    (number) => number.amount === 2 && reading.has("section", { after: number, within: 1 }),
  );
  reading.use(...doubled);
  const denied = among("section", "Resource card", "Type name", "verb").filter(({ negated }) => negated);
  if (shown.some((type) => wanted.has(nameOf(type)))) {
    reading.use(...denied);
    return denied.length === 0;
  }
  const whole = shown.length > 1 || (shown.length === 1 && (among("both").length > 0 || doubled.length > 0));
  return whole && !denied.length ? false : undefined;
}

/** Whether these mentions say that a card matches: outright, or by naming its Types and the Technology's. */
export function readMatch(reading: Reading, said: readonly Mention[]): boolean | undefined {
  const words = said.filter((mention) => means(mention, "match") || means(mention, "miss"));
  const verdicts = words.map((word) => {
    const denied = said.filter(
      (other) => other.negated && other.clause === word.clause && DENIABLE.some((term) => means(other, term)),
    );
    reading.use(word, ...denied);
    return word.unsure ? undefined : means(word, "match") === (denied.length % 2 === 0);
  });
  // "One section matches and the other misses" is a match.
  const bySection = verdicts.includes(true) && said.some((mention) => means(mention, "other section"));
  if (bySection)
    reading.use(...said.filter((mention) => means(mention, "other section") || means(mention, "negation")));
  if (verdicts.length) return bySection || (new Set(verdicts).size === 1 ? verdicts[0] : undefined);
  // "... but the extra one didn't" leaves its "not" without a verb.
  const bare = reading.has("match") ? said.filter((mention) => means(mention, "negation")) : [];
  reading.use(...bare);
  return bare.length ? false : matchByTypes(reading, said);
}

/** The mentions that say what was drawn: the stated ones, or else those of the main clause too. */
export function drawMentions(reading: Reading): Mention[] {
  const { mentions } = reading.tagged;
  return reading.find(["match", "miss", "Type name"], STATED).length
    ? mentions.filter(({ clause }) => clause.role === "stated")
    : mentions;
}

/** Whether the first and the second card match. What is said belongs to the card named last, or else to the second. */
export function readTwoMatches(reading: Reading): [first: boolean | undefined, second: boolean | undefined] {
  const { tokens } = reading.tagged;
  const ofCards = (at: number): boolean => !/^(section|hal|side)/.test(tokens[at + 1]?.word ?? "");
  const [first, second]: [Mention[], Mention[]] = [[], []];
  let cards = [second];
  let fresh = false;
  for (const mention of drawMentions(reading)) {
    const neither =
      mention.negated &&
      tokens.some(
        ({ word }, at) => word === "neither" && ofCards(at) && at >= mention.clause.start && at < mention.start,
      );
    const named = means(mention, "first") ? [first] : means(mention, "extra") ? [second] : [];
    const joint = neither || (means(mention, "both") && ofCards(mention.end - 1));
    // "The first and the extra card match" names two before it says anything of them.
    if (joint || named.length) cards = joint ? [first, second] : [...new Set([...(fresh ? cards : []), ...named])];
    fresh =
      joint ||
      named.length > 0 ||
      (fresh && !["match", "miss", "Type name", "negation"].some((term) => means(mention, term)));
    for (const card of cards) card.push(mention);
  }
  // "... but the extra one does" leaves its verb out.
  const affirmed = (card: readonly Mention[]): true | undefined =>
    ((reading.find("match").length > 0 || readMatch(reading, first) === false) &&
      card.some(({ clause }) => clause.opener === "but" && /^(does|did)$/.test(tokens[clause.end - 1]?.word ?? ""))) ||
    undefined;
  return [readMatch(reading, first) ?? affirmed(first), readMatch(reading, second) ?? affirmed(second)];
}

/** The number of Inventium ships, where one is stated. */
export function readShips(reading: Reading): number | undefined {
  const counts = reading.find("number").filter((number) => {
    const [ship] = reading.find(["Inventium ship", "ordinary ship", "Inventium"], { after: number, within: 2 });
    if (ship) reading.use(number);
    return ship && !means(ship, "ordinary ship");
  });
  if (counts.length > 1) reading.doubt("It is not clear how many Inventium ships take part.");
  return counts[0]?.amount;
}
