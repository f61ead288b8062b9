const IRREGULAR = new Map(
  `began:begin begun:begin bought:buy broke:break broken:break brought:bring built:build caught:catch chose:choose
  chosen:choose came:come dealt:deal died:die dying:die drew:draw drawn:draw fell:fall fled:flee flew:fly flown:fly
  fought:fight gave:give given:give got:get gotten:get goes:go going:go went:go gone:go held:hold hid:hide kept:keep
  knew:know known:know lost:lose made:make meant:mean met:meet paid:pay ran:run said:say saw:see seen:see sent:send
  shot:shoot shown:show sold:sell spent:spend stole:steal stolen:steal stood:stand struck:strike took:take taken:take
  threw:throw thrown:throw tied:tie tying:tie told:tell used:use using:use won:win withdrew:withdraw blew:blow
  blown:blow added:add adding:add lives:life men:man children:child feet:foot cant:cannot dont:not doesnt:not didnt:not
  isnt:not arent:not wasnt:not werent:not wont:not hasnt:not havent:not hadnt:not wouldnt:not couldnt:cannot
  shouldnt:not one:1 two:2 three:3 four:4 five:5 six:6 seven:7 eight:8 nine:9 ten:10 zero:0 ii:2 iii:3 iv:4
  1st:first 2nd:second 3rd:third`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

/** Words that only look inflected. */
const WHOLE = new Set(
  "always as does during has his its news series species this thing nothing something anything was yes".split(" "),
);

/**
 * A word without its inflection: "moves", "moved" and "moving" share a term. Derived words keep their own, since
 * rulebooks tell a destroyer from destroying and a commander from a command.
 */
export function termOf(form: string): string {
  const word = IRREGULAR.get(form) ?? form;
  if (word.length < 4 || WHOLE.has(word) || !/^[a-z]+$/.test(word)) return word;
  const single = singular(word);
  const stem = /^(.*[aeiouy].*?)(?:(?<!e)ed|ing)$/.exec(single)?.[1];
  if (stem === undefined || stem.length < 3) return settled(single);
  if (/[^aeiou]i$/.test(stem)) return `${stem.slice(0, -1)}y`;
  if (/([^aeioulsfz])\1$/.test(stem)) return stem.slice(0, -1);
  return isShort(stem) ? `${stem}e` : settled(stem);
}

export function singular(word: string): string {
  if (word.length > 4 && word.endsWith("ies")) return `${word.slice(0, -3)}y`;
  if (/(?:ss|x|ch|sh|ro|[nt]us)es$/.test(word)) return word.slice(0, -2);
  return word.length > 3 && /[^sui]s$/.test(word) ? word.slice(0, -1) : word;
}

/** One syllable that ends in a single vowel and consonant, where a final e makes another word: plan, plane. */
function isShort(stem: string): boolean {
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem);
}

function settled(word: string): string {
  if (word.length > 5 && word.endsWith("ll")) return word.slice(0, -1);
  return word.length > 3 && /[^e]e$/.test(word) && !isShort(word.slice(0, -1)) ? word.slice(0, -1) : word;
}
