import { is, type Mention } from "../../reader/tagging.js";
import { planetNamed, withFacility } from "../facts/names.js";
import type { Colour } from "../facts/schema.js";
import type { Item } from "./items.js";
import type { Scan } from "./scan.js";
import { WORDS } from "./words.js";

const isFacility = (item: Item): boolean => is(item.mentions[0], "facility");

/** "Tiamat gives two yellow skips", "Olergodt has a red and a yellow specialty": what a planet has, and no more planets. */
function describes(scan: Scan, planet: Item, later: Item): boolean {
  if (planet.list !== "planets" || planet.colour || !later.colour || later.state) return false;
  const { specialties } = planetNamed(planet.name);
  const gap = scan.between(planet.mentions[0] as Mention, later.mentions[0] as Mention).join(" ");
  const tells = /^(, )?(which )?(has|gives|provides|is|with its|counts as)\b|^, a double$|^\(/.test(gap);
  const continues = planet.mentions.length > 1 && specialties.length > 1;
  const isOwn = specialties.filter((colour) => colour === later.colour).length >= later.count;
  return tells && isOwn && !/[.?!)]/.test(gap) && (continues || !gap.includes("and"));
}

/** "Gral, my blue skip", "Wellon with a facility on it", "two blues (Antimass and Sling Relay)": one thing, said twice. */
function absorb(scan: Scan, earlier: Item, later: Item, items: readonly Item[]): boolean {
  const gap = scan.between(earlier.mentions.at(-1) as Mention, later.mentions[0] as Mention);
  if (describes(scan, earlier, later)) return true;
  if (earlier.list !== later.list || earlier.state !== later.state || later.extra) return false;
  if (earlier.list === "planets" && isFacility(earlier) !== isFacility(later) && !earlier.colour && !later.colour) {
    const after = scan.words.slice(later.mentions[0]?.end, later.mentions[0]?.clause.end);
    const attaches = [...gap, ...after.slice(0, 3)].some((word) => WORDS.attaching.has(word));
    if (!attaches || (gap.includes("and") && !after.includes("it"))) return false;
    earlier.name = isFacility(later) ? withFacility(earlier.name, later.name) : withFacility(later.name, earlier.name);
    return true;
  }
  const [unnamed, named] = earlier.colour ? [earlier, later] : [later, earlier];
  if (earlier.list !== "planets" || !unnamed.colour || named.colour || gap.includes("and") || gap.includes("plus"))
    return false;
  const inList =
    gap.join(" ") === ", a" &&
    items.indexOf(later) < items.length - 1 &&
    scan.word(later.mentions.at(-1)?.end ?? 0) !== ",";
  if (inList || !planetNamed(named.name).specialties.includes(unnamed.colour) || unnamed.count > 1) return false;
  Object.assign(earlier, { name: named.name, colour: undefined });
  return true;
}

/** One item for each thing, however often and in whatever ways the question names it. */
export function merged(scan: Scan, found: readonly Item[]): Item[] {
  const items: Item[] = [];
  for (const item of found) {
    const last = items.at(-1);
    const refersBack =
      item.list === "planets" && /^(the|that|this)$/.test(scan.word((item.mentions[0]?.start ?? 0) - 1));
    const same =
      items.find((other) => other.own === item.own && other.name === item.name && (!item.colour || refersBack)) ??
      (refersBack && item.colour
        ? items.find(
            (other) => other.list === "planets" && planetNamed(other.name).specialties.includes(item.colour as Colour),
          )
        : undefined) ??
      (last && absorb(scan, last, item, found) ? last : undefined);
    if (!same) items.push(item);
    else {
      same.mentions.push(...item.mentions);
      // A commander is shared only if both the note is held and it is unlocked.
      const isShared = same.mentions.some((own) => is(own, "alliance"));
      if (isShared) same.state ??= item.state;
      else if (same.state !== item.state) scan.reading.doubt(`It is not clear whether ${item.name} is held.`);
    }
  }
  return items;
}
