import { countBy } from "../count-by.js";

/** A game term in running text: a run of capitalised words, "Burned Pile" or "Rite of Passage". */
export interface Mention {
  name: string;
  /** The same for its singular and plural. */
  key: string;
  at: number;
  end: number;
  opensSentence: boolean;
}

const CAPITALISED = /(?<![\p{L}-])\p{Lu}\p{Ll}+(?:(?:[ -]| of )\p{Lu}\p{Ll}+){0,5}/gu;

export const FUNCTION_WORDS = new Set(
  `a an the this that these those any all each every some most no not both either neither such other another same one two
  it its they their them he she his her you your we there who whose which what where how when whenever while if unless
  until once then than as and or but so because however also only more many of in on at to from by with without for per
  into onto during before after between through over under above is are was were be been has have had do does may must
  can cannot could should would will`.split(/\s+/),
);

export function termKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/, "");
}

function mentionsIn(text: string): Mention[] {
  return [...text.matchAll(CAPITALISED)].flatMap(({ 0: phrase, index }) => {
    const [first = "", ...others] = phrase.split(" ");
    const name = FUNCTION_WORDS.has(first.toLowerCase()) ? others.join(" ").replace(/^of /, "") : phrase;
    const end = index + phrase.length;
    const opensSentence =
      name === phrase && /(?:^|[.:!?]["”]? |["“(])$/.test(text.slice(Math.max(index - 4, 0), index));
    return name ? [{ name, key: termKey(name), at: end - name.length, end, opensSentence }] : [];
  });
}

/** The terms in each paragraph of a text, and how widely each is used. */
export class Terms {
  readonly byParagraph: Mention[][];
  private readonly spread: Map<string, number>;

  constructor(paragraphs: string[]) {
    const all = paragraphs.map(mentionsIn);
    // Any word is capitalised at the start of a sentence, so a term must be seen elsewhere too.
    const proven = new Set(all.flat().flatMap(({ key, opensSentence }) => (opensSentence ? [] : [key])));
    this.byParagraph = all.map((mentions) => mentions.filter(({ key }) => proven.has(key)));
    this.spread = countBy(
      this.byParagraph.flatMap((mentions) => [...new Set(mentions.map(({ key }) => key))]),
      (key) => key,
    );
  }

  paragraphsWith(key: string): number {
    return this.spread.get(key) ?? 0;
  }

  /** 1 for a term of one paragraph, and less the more paragraphs use it. */
  rarity(key: string): number {
    return 1 / Math.sqrt(Math.max(this.paragraphsWith(key), 1));
  }
}
