import { is, type Mention } from "../../reader/tagging.js";
import type { Item } from "./items.js";
import type { Players } from "./players.js";
import type { Scan } from "./scan.js";
import { isDigit, WORDS } from "./words.js";

// Whether the technologies that a question lists are all that there are, or come on top of the starting ones.

/** "My only blue is Antimass" says nothing of the other colours. */
export function isSoleOfColour(scan: Scan, { list, colour, mentions: [first] }: Item): boolean {
  const lead = first ? scan.words.slice(Math.max(0, first.start - 2), first.start).join(" ") : "";
  return list === "owns" && colour !== undefined && /^(my|our|their|his|her|the) only$/.test(lead);
}

/** "only Sarween Tools", "just two blues", "my only tech", but not "only added" or "just a red skip". */
function limitsTechnologies(scan: Scan, at: number, technologies: readonly Item[]): boolean {
  let next = at + 1;
  while (WORDS.afterOnly.has(scan.word(next)) || isDigit(scan.word(next))) next++;
  const mention = scan.at(next);
  const trailing = !mention || mention.clause !== scan.at(at)?.clause;
  if (is(mention, "tech", "unitUpgrade")) return true;
  const follows = technologies.some(({ mentions }) => mentions.some(({ end }) => end <= at && at - end < 3));
  return (
    technologies.some((item) => mention && item.mentions.includes(mention) && !isSoleOfColour(scan, item)) ||
    (trailing && follows && scan.word(at) !== "just")
  );
}

/** Whether the technologies listed are all that there are, with no starting ones besides. */
export function saysOnly(scan: Scan, players: Players, technologies: readonly Item[]): boolean {
  const { reading } = scan;
  const named = technologies.reduce((sum, { count }) => sum + count, 0);
  const byNoun = reading.find("tech").map((noun) => {
    const before = scan.governor(noun);
    if (!players.owns(noun)) return false;
    if (is(before, "number") && (before?.amount === 0 || before?.amount === named)) {
      reading.use(before);
      return true;
    }
    const denial = noun.negated ? noun : is(before, "more") && before?.negated ? before : undefined;
    const verb =
      !denial && is(before, "research", "get", "gain") && before?.negated && scan.isPast(before) ? before : undefined;
    reading.use(denial, verb);
    return denial !== undefined && (denial === noun || named > 0);
  });
  const limiters = [...scan.words.keys()].filter(
    (at) => scan.word(at) === "just" || (is(scan.at(at), "only") && scan.at(at)?.end === at + 1),
  );
  const bare = (at: number): boolean => /^(else|all|it|alone)$/.test(scan.word(at));
  const byWord = limiters.some((at) => (bare(at) ? named > 0 : limitsTechnologies(scan, at, technologies)));
  const added = technologies.some(
    ({ mentions }) =>
      mentions.some((own) => scan.lead(own).some((word) => /^(added|researched|plus)$/.test(word))) ||
      scan.words.some((word) => word.startsWith("addition")),
  );
  const nothing = reading
    .find("negation")
    .find((own) => scan.word(own.start) === "nothing" && /^(with|have|has|own|owns)$/.test(scan.word(own.start - 1)));
  reading.use(nothing);
  return byNoun.includes(true) || (byWord && !added) || nothing !== undefined;
}

/** "From the start", "my starting two", "the two technologies they begin with". */
export function namesTheStart(scan: Scan): boolean {
  const { reading } = scan;
  const starts = reading.take("start");
  const countsTechnologies = ({ end, clause }: Mention): boolean =>
    scan.at(end)?.clause !== clause || is(scan.at(end), "tech");
  const counts = reading
    .find("starting")
    .flatMap((own) => [
      ...reading.find("number", { after: own, within: 0 }).filter(countsTechnologies),
      ...reading.find("number", { before: own, within: 2 }).filter(({ end }) => is(scan.at(end), "tech")),
    ]);
  reading.use(...counts, ...starts.flatMap((own) => reading.find("number", { before: own, within: 0 })));
  return starts.length + counts.length > 0;
}

/** "I have Sarween. Can I research it with only Antimass?" */
export function doubtTwoLists(scan: Scan, technologies: readonly Item[]): void {
  const [limit] = scan.reading.find("only", { role: "asked" });
  if (!limit || !is(scan.governed(limit), "technology")) return;
  const isElsewhere = ({ clause }: Mention): boolean =>
    clause.role === "stated" && clause.sentence !== limit.clause.sentence;
  if (technologies.some(({ mentions }) => mentions.every(isElsewhere))) {
    scan.reading.doubt("It is not clear which technologies are to count.");
  }
}
