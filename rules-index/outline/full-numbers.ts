import { grouped } from "../../base/grouped.js";
import { type LabelCandidate, PLAIN_WEIGHT } from "./candidates.js";
import { bestChain, countExactSteps, followsClosely, opensBook } from "./chain.js";
import { countBy } from "./count-by.js";
import { numberKey } from "./label.js";
import { type Numeral, readNumeral } from "./numerals.js";
import { hasMarkedLabel, isHeadingLike } from "./piece.js";

export function partsKey(parts: Numeral[]): string {
  return parts.map(({ text, values }) => values.digit ?? text).join(".");
}

/** "7.3", "7-3" and "7c" belong to different schemes, and each lettered appendix counts by itself. */
function schemeOf({ label, parts: [first] }: LabelCandidate): string {
  const separator = /[.-]/.exec(label.number.charAt(first?.text.length ?? 0))?.[0] ?? "";
  return `${first?.form === "digit" ? "1" : first?.text}${separator}`;
}

/** Wargames count 7.3, 7.31, 7.32, 7.4: each digit after the point is a level. Offers that reading beside the other. */
function withDecimalReadings(candidates: LabelCandidate[]): LabelCandidate[] {
  const descents = candidates.filter(
    ({ label }, at) =>
      /\.[1-9]+1$/.test(label.number) && candidates[at - 1]?.label.number === label.number.slice(0, -1),
  );
  const returns = candidates.filter(
    ({ label }, at) => /\.[2-9]$/.test(label.number) && /\.[1-8][1-9]+$/.test(candidates[at - 1]?.label.number ?? ""),
  );
  if (descents.length === 0 || descents.length + returns.length < 2) return candidates;
  return candidates.flatMap((candidate) => {
    const [, whole = "", decimals = ""] = /^([A-Z]?\d*)\.([1-9]\d{1,3})[a-z]?$/.exec(candidate.label.number) ?? [];
    if (!decimals) return [candidate];
    const at = /^[A-Z]\d/.test(whole) ? 2 : 1;
    const digits = [...decimals].flatMap((digit) => readNumeral(digit) ?? []);
    return [candidate, { ...candidate, parts: candidate.parts.toSpliced(at, 1, ...digits) }];
  });
}

/** In a book of "7.3 Text", a line that starts "7.3) Text" is the end of a wrapped reference. */
function discountOddMarks(candidates: LabelCandidate[]): void {
  const styleOf = ({ label }: LabelCandidate): string => label.word.toLowerCase() + label.marks.replace(/^[.:]$/, "");
  const counts = countBy(candidates, styleOf);
  for (const candidate of candidates) {
    const isRare = (counts.get(styleOf(candidate)) ?? 0) < candidates.length / 8;
    if (styleOf(candidate) && isRare && candidate.piece.kind !== "heading") candidate.weight -= 2;
  }
}

/** Dice ranges ("1-2", "3-4") and map squares ("B4") look like labels too, but do not count upwards. */
function isConvincing(scheme: string, chain: LabelCandidate[], candidates: LabelCandidate[], others: number): boolean {
  const exact = countExactSteps(chain);
  if (scheme === "1.") {
    // A few versions or amendments that stand before an outline of another kind are not its chapters.
    const isDeclared = chain.every(({ piece, label }) => label.word || (piece.kind === "heading" && !piece.guessed));
    const counts = exact >= (opensBook(chain[0]?.parts ?? []) ? 1 : 3);
    if (!counts && !isDeclared && others >= Math.max(chain.length * 5, 15)) return false;
    return chain.length > 1 || candidates.length <= 2 || chain.some(({ piece }) => isHeadingLike(piece));
  }
  if (/^\p{Ll}/u.test(scheme)) return exact >= 3;
  if (chain.length > 0 && chain.every(({ label, weight }) => label.word && weight >= PLAIN_WEIGHT)) return true;
  if (scheme.endsWith("."))
    return exact >= 1 || chain.some(({ weight, parts }) => weight >= PLAIN_WEIGHT && parts[1]?.text === "1");
  const isSetOff = chain.every(({ piece, label }) => hasMarkedLabel(piece) || piece.kind === "heading" || label.marks);
  return exact >= (isSetOff ? 1 : 2) && exact >= (chain.length - 1) * (isSetOff ? 0.2 : 0.4);
}

/** Numbers outside the chain are still rules if they fill a hole in it, or count upwards among themselves. */
function acceptStragglers(candidates: LabelCandidate[], chain: LabelCandidate[], series: string): LabelCandidate[] {
  const taken = new Set(chain.map(({ label }) => numberKey(label.number)));
  const chapters = new Set(chain.map(({ parts }) => partsKey(parts.slice(0, -1))));
  const sound = candidates.filter(({ piece, weight }) => piece.numbering || weight >= PLAIN_WEIGHT - 0.75);
  return sound.filter((candidate, at) => {
    const { piece, label, parts, weight } = candidate;
    if (piece.numbering) return false;
    const [before, after] = [sound[at - 1], sound[at + 1]];
    const inRun =
      (before?.piece.numbering !== undefined && followsClosely(before.parts, parts)) ||
      (!after?.piece.numbering && followsClosely(parts, after?.parts));
    // Where the numbering starts again, the second run keeps to itself, even at a number that the first lacks.
    const continuesRepeats =
      before?.piece.numbering?.repeated === true &&
      before.label.number !== sound[at - 2]?.label.number &&
      followsClosely(before.parts, parts);
    const repeated = taken.has(numberKey(label.number)) || continuesRepeats;
    const parent = partsKey(parts.slice(0, -1));
    const isSound = weight >= PLAIN_WEIGHT && label.rest !== "";
    const belongs = repeated
      ? isSound && (inRun || before?.label.number === label.number)
      : inRun || (isSound && (chapters.has(parent) || taken.has(numberKey(parent))));
    const isDeclared = weight >= PLAIN_WEIGHT + 2 && parts[1]?.form === chain[0]?.parts[1]?.form;
    if (!belongs && !isDeclared) return false;
    piece.numbering = { address: label.number, parent: null, series, repeated, displaced: true };
    taken.add(numberKey(label.number));
    return true;
  });
}

function isQuestionOrAnswer(all: LabelCandidate[], at: number): boolean {
  const [before, number = ""] = [at - 1, at].map((each) => all[each]?.label.number);
  return /^Q\d{1,2}$/.test(number) || (number.startsWith("A") && before === `Q${number.slice(1)}`);
}

/** Accepts the labels that spell out their whole path ("7.3", "A.1", "9f12"), and returns them in reading order. */
export function acceptFullNumbers(all: LabelCandidate[]): LabelCandidate[] {
  const schemes = grouped(
    all.filter(({ parts }, at) => parts.length > 1 && !isQuestionOrAnswer(all, at)),
    schemeOf,
  );
  const readings = [...schemes].map(([scheme, candidates]) => {
    discountOddMarks(candidates);
    const chain = bestChain(withDecimalReadings(candidates));
    return {
      series: scheme.replace(/^\p{L}+(?:-\p{L}+)*/u, "A"),
      candidates,
      chain,
      convinces: isConvincing(scheme, chain, candidates, all.length - candidates.length),
    };
  });
  // Once "A1)" and "A2)" are rules, a lone "Z4)" is one too.
  const styleOf = ({ series, chain }: (typeof readings)[number]): string => `${series} ${chain[0]?.label.marks}`;
  const proven = new Set(readings.filter(({ convinces, chain }) => convinces && chain[0]?.label.marks).map(styleOf));
  const accepted = readings.flatMap((reading) => {
    const { series, candidates, chain, convinces } = reading;
    if (!convinces && !proven.has(styleOf(reading))) return [];
    for (const { piece, label } of chain) piece.numbering = { address: label.number, parent: null, series };
    return [...chain, ...acceptStragglers(candidates, chain, series)];
  });
  return accepted.sort((a, b) => a.at - b.at);
}
