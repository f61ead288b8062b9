/** Tests of how a line is written, for books whose format does not say what is a heading. */

const LONGEST_TITLE = 90;
const MINOR_WORD =
  /^(?:\p{Ll}{1,3}|with|from|into|onto|over|upon|than|that|your|their|versus|during|between|without|after|before|against|through)$/u;
/** Words that open a remark on the text above, and so name nothing. */
const ASIDE =
  /^\*?(?:(?:(?:design|develop|edit|play|hist|import|special|game|rule|side|for|extended)[\p{L}’']* )?(?:notes?|examples?)(?: \d+| of play)?|ex|e\.g|exceptions?|important|remember|reminder|tip|hint|warning|caution|clarification|penalty|see(?: also)?|yes|no|q|a|question|answer|rules?|beispiel|hinweis|exemple|remarque|ejemplo|nota|esempio)$/iu;

export function endsSentence(text: string): boolean {
  return /[.!?。！？…][)\]"'”’»]*$/.test(text.slice(-6));
}

export function isFinished(text: string): boolean {
  return endsSentence(text) || /[:;：]$/.test(text.slice(-1));
}

export function endsListItem(text: string): boolean {
  return /;$|[,;] (?:and|or|and\/or|und|oder|et|ou)$/.test(text.slice(-10));
}

export function startsLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

export function isCapitals(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function isAside(words: string): boolean {
  return ASIDE.test(words);
}

/** Short, and not a sentence. */
export function couldBeTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE / 3 && /\p{sc=Han}|\p{sc=Hiragana}/u.test(text.slice(0, LONGEST_TITLE))) return false;
  if (text.length > LONGEST_TITLE || !/\p{L}/u.test(text) || startsLowerCase(text) || text.includes("\n")) return false;
  return (
    !/[.,;:、，][)"'”’]*$|。|\p{Ll}{3}[.!?] [\p{Lu}(]|[,;] (?:and|or)$/u.test(text) && text.split(" ").length <= 12
  );
}

export function isTitleCase(text: string): boolean {
  const words = text.replace(/\([^()]*\)/g, "").match(/\p{L}[\p{L}’'-]*/gu) ?? [];
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || startsLowerCase(first) || startsLowerCase(last)) return false;
  return words.every((word) => !startsLowerCase(word) || MINOR_WORD.test(word));
}

export function looksLikeTitle(text: string): boolean {
  return couldBeTitle(text) && isTitleCase(text);
}

interface RunIn {
  title: string;
  rest: string;
}

/** A heading that shares a line with its text: "Forced March. A unit may…". `lead` is the part set off in type. */
export function readRunIn(text: string, lead = ""): RunIn | null {
  const emphasised = lead && text.startsWith(lead) ? lead.replace(/[\s.:–—-]{1,4}$/, "") : "";
  const title = emphasised || (/^(.{2,70}?)(?:[.:] | [–—-] (?=\p{Lu}))/u.exec(text)?.[1] ?? "");
  const separator = /^(?:[.:]\s|\s?[–—]\s?|\s-\s)/.exec(text.slice(title.length))?.[0];
  if (!title || !separator || isAside(title) || !couldBeTitle(title)) return null;
  const rest = text.slice(title.length + separator.length).trim();
  const isAbbreviation = separator === ". " && /(?:^|[ .])(?:\p{L}|vs|St|Dr|Mr|No)$/u.test(title);
  if (!emphasised && (!isTitleCase(title) || title.split(" ").length > 7 || isAbbreviation)) return null;
  if (!emphasised && separator === ". " && startsLowerCase(rest)) return null;
  return rest ? { title, rest } : null;
}

/** "Forced March. A unit may…" at the start of a line. */
export function opensEntry(text: string): boolean {
  return readRunIn(text) !== null || /^\p{Lu}\p{Ll}+ \d+: \p{Lu}/u.test(text);
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "");
  const lastSpace = cut.lastIndexOf(" ");
  return `${lastSpace > length / 2 ? cut.slice(0, lastSpace) : cut}…`;
}
