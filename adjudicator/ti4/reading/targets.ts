import { is, type Mention } from "../../reader/tagging.js";
import { factionNamed, TECHNOLOGIES, upgradeOf } from "../facts/catalogue.js";
import type { Unit } from "../facts/schema.js";
import { isWanted } from "./aims.js";
import { meaningOf, type Scan } from "./scan.js";
import { WORDS } from "./words.js";

/** The technology that a target names. "My cruiser upgrade" is the faction's own, and Cruiser I is none. */
export function technologyOf(scan: Scan, target: Mention, faction: string | undefined): string | undefined {
  const { reading } = scan;
  const marks = reading.find(["upgrade", "unitUpgrade", "factionTech"], { clause: target.clause });
  const beside = marks.filter(
    (mark) => mark.start === target.end || (mark.end <= target.start && target.start - mark.end < 3),
  );
  reading.use(target, ...beside.filter(({ negated }) => !negated));
  const generic = reading.has("generic", { before: target, within: 1 });
  const yours = !generic && WORDS.possessive.has(scan.word(target.start - 1)) && is(target, "unit");
  if (is(target, "technology") && !yours) {
    const name = scan.name(target, "technology");
    // "Neural" is Neural Motivator to everyone but the faction that has Neural Parasite.
    const rival = TECHNOLOGIES.find(
      (own) =>
        faction &&
        own.faction === faction &&
        own.name !== name &&
        !own.unit &&
        own.name.toLowerCase().startsWith(`${target.text.toLowerCase()} `),
    );
    if (rival && target.text.length < name.length)
      reading.doubt(`"${target.text}" could be ${name} or ${rival.name}. Which did you mean?`);
    return name;
  }
  if (is(target, "factionUnit")) return scan.name(target, "factionUnit");
  if (is(target, "printedUnit")) {
    reading.doubt(
      `"${target.text}" is printed on a faction sheet and is no technology. Did you mean ${scan.name(target, "printedUnit")}?`,
    );
    return undefined;
  }
  const upgrade = upgradeOf(scan.name(target, "unit") as Unit, faction && !generic ? factionNamed(faction) : undefined);
  if (!beside.length)
    reading.doubt(`"${target.text}" is a unit. If you meant ${upgrade?.name ?? "its upgrade"}, open the form.`);
  return upgrade?.name;
}

/** In "the generic Fighter II instead of the crystal one", the faction's own upgrade is named only to be turned down. */
export function passOverTurnedDown({ reading, mentions }: Scan, target: Mention): void {
  const [instead] = reading.find("instead", { after: target, within: 0 });
  if (!instead || !reading.has("generic", { before: target, within: 0 })) return;
  const isIn = (at: number): boolean => instead.start <= at && at < target.clause.end;
  const named = mentions.filter(({ start }) => isIn(start));
  if (named.some((own) => is(own, "verb", "technology", "colour", "planet", "effect", "skip"))) return;
  reading.passOver(...named);
  reading.useWords(...reading.tagged.strangers.filter(isIn));
}

/** The other places that speak of a target without saying that anyone holds it. */
export function echoesOf(scan: Scan, targets: readonly Mention[]): Mention[] {
  const names = targets.map(meaningOf);
  // "Muaat's starting war sun" is the unit on their sheet.
  const printed = scan.reading
    .find("War Sun")
    .filter(
      (own) =>
        !scan.reading.has(["tech", "upgrade", "research"], { clause: own.clause }) ||
        is(scan.at(own.start - 1), "starting"),
    )
    .filter((own) => {
      const builder = TECHNOLOGIES.find(({ replaces }) => replaces === "War Sun")?.faction ?? "";
      const built =
        own.clause.role === "stated" &&
        scan.reading
          .find("faction", { before: own, clause: own.clause })
          .slice(-1)
          .some((faction) => is(faction, builder));
      return built || is(scan.at(own.start - 1), "starting") || is(scan.at(own.end), "unitWord");
    });
  scan.reading.use(...printed, ...printed.flatMap((own) => scan.reading.find("unitWord", { after: own, within: 0 })));
  const held = (mention: Mention): boolean =>
    mention.negated ||
    (!isWanted(scan, mention) &&
      !is(scan.at(mention.end), "must") &&
      !scan.isPossessive(mention) &&
      ((scan.lead(mention).some((word) => WORDS.having.has(word) || /^(researches|gains|with)$/.test(word)) &&
        !/^(for|research|get)$/.test(scan.governingWord(mention))) ||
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
