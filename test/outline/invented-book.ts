import { seededRandom } from "../support/seeded.js";
import type { Level } from "./schemes.js";

export interface Rule {
  label: string;
  address: string;
  depth: number;
  isHeading: boolean;
  /** A heading's title, or a rule's first paragraph. */
  words: string;
  /** Paragraphs that follow it: an introduction, an example. */
  more: string[];
}

const NOUNS =
  "barge beacon cargo convoy ferry harbour lantern marker pilot quay reef sail tide token warden wharf".split(" ");
const VERBS = "anchors blocks claims flips loads moves passes repairs reveals scores trades turns".split(" ");
const QUALITIES = "adjacent damaged empty hidden loaded neutral northern ready rival spent".split(" ");

/** The rules of an invented harbour game, full of references and measurements that look like labels when wrapped. */
export function inventBook(levels: Level[], seed: number, chapters?: number): Rule[] {
  const random = seededRandom(seed);
  const pick = (words: string[]) => words[random(words.length)] ?? "";
  const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  const rules: Rule[] = [];
  const sentence = (): string => {
    const cited = rules[random(rules.length + 1)]?.address;
    const endings = ["", "", ` within ${1 + random(6)}.5 inches`, ` for ${1 + random(9)} Coins`, " and a Pilot"];
    const references = cited ? [` (see ${cited})`, `, as in rule ${cited}`, ` unless ${cited} forbids it`] : [];
    const subject = `${pick(["A", "Each", "The", "Any"])} ${pick(QUALITIES)} ${pick(NOUNS)}`;
    return `${subject} ${pick(VERBS)} the ${pick(QUALITIES)} ${pick(NOUNS)}${pick([...endings, ...references])}.`;
  };
  const paragraph = () => Array.from({ length: 1 + random(3) }, sentence).join(" ");
  const running = levels.map(() => 0);
  const write = (above: number[], parent: string): void => {
    const depth = above.length;
    const level = levels[depth];
    if (!level) return;
    const most = level.most ?? (depth === 0 ? 9 : 5);
    const count = depth === 0 ? (chapters ?? most - random(2)) : 2 + random(most - 1);
    for (let nth = 1; nth <= count; nth++) {
      const path = [...above, nth];
      running[depth] = (running[depth] ?? 0) + 1;
      const title = [QUALITIES, NOUNS, NOUNS].map((words) => capitalised(pick(words))).join(" ");
      const { isHeading = false, capitals } = level;
      const address = level.address(path, running[depth] ?? 0).replace("@", parent);
      const words = isHeading ? (capitals ? title.toUpperCase() : title) : paragraph();
      const more = random(4) === 0 ? [`${isHeading ? "" : "Example: "}${paragraph()}`] : [];
      rules.push({ label: level.label(path, running[depth] ?? 0), address, depth, isHeading, words, more });
      if (isHeading || random(3) === 0) write(path, address);
    }
  };
  write([], "");
  return rules;
}
