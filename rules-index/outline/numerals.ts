export type NumeralSystem = "digit" | "letter" | "roman";

/** One step of a label: "90.12b" has three. "i" has two values, as a letter and as a Roman numeral. */
export interface Numeral {
  text: string;
  form: "digit" | "lower" | "upper";
  values: Partial<Record<NumeralSystem, number>>;
}

export const SYSTEMS: readonly NumeralSystem[] = ["digit", "letter", "roman"];
const ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщ", "αβγδεζηθικλμνξοπρστυφχψω"];
const ROMAN = /^(l?x{0,3}|xl)(ix|iv|v?i{0,3})$/;
const ROMAN_DIGITS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50 };

function romanValue(lower: string): number | undefined {
  if (!ROMAN.test(lower)) return undefined;
  const digits = [...lower].map((digit) => ROMAN_DIGITS[digit] ?? 0);
  return digits.reduce((sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit), 0);
}

/** After z come aa, bb and cc. */
function letterValue(lower: string): number | undefined {
  const first = lower.charAt(0);
  const alphabet = ALPHABETS.find((letters) => letters.includes(first));
  if (!alphabet || (lower !== first && lower !== first + first)) return undefined;
  return alphabet.indexOf(first) + 1 + (lower.length - 1) * alphabet.length;
}

export function readNumeral(text: string): Numeral | null {
  if (/^\d{1,6}$/.test(text)) return { text, form: "digit", values: { digit: Number(text) } };
  const lower = text.toLowerCase();
  const values = { letter: letterValue(lower), roman: romanValue(lower) };
  if (!values.letter && !values.roman) return null;
  return { text, form: text === lower ? "lower" : "upper", values };
}

export function lowestValue({ values }: Numeral): number {
  return values.digit ?? Math.min(values.letter ?? Infinity, values.roman ?? Infinity);
}

/** How far `to` lies past `from`: 1 for the next, and 0 if it does not come later. */
export function stepIn(system: NumeralSystem, from: Numeral, to: Numeral): number {
  const [before, after] = [from.values[system], to.values[system]];
  if (from.form !== to.form || before === undefined || after === undefined || after <= before) return 0;
  // Books skip the letters that look like digits, and start each chapter at a round hundred.
  if (system === "letter" && /^(km|np|HJ|NP)$/.test(from.text + to.text)) return 1;
  if (before >= 100 && after % 100 <= 1 && after - before <= 101 && after - before > 2) return 1;
  return after - before;
}

export function step(from: Numeral, to: Numeral): number {
  if (from.form === "digit") return stepIn("digit", from, to);
  const [asLetters, asRoman] = [stepIn("letter", from, to), stepIn("roman", from, to)];
  // "II" is the double letter that comes after "HH", but never a long way after "X".
  if (to.text.length > from.text.length && to.values.roman) return asRoman;
  return asLetters && asRoman ? Math.min(asLetters, asRoman) : asLetters || asRoman;
}

export function toLetters(value: number, alphabet = "abcdefghijklmnopqrstuvwxyz"): string {
  if (value < 1) return String(value);
  const before = Math.floor((value - 1) / alphabet.length);
  return (before ? toLetters(before, alphabet) : "") + alphabet.charAt((value - 1) % alphabet.length);
}

const ROMAN_STEPS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

/** In lower case. */
export function toRoman(value: number): string {
  let rest = value;
  return ROMAN_STEPS.map(([digits, worth]) => {
    const times = Math.floor(rest / worth);
    rest %= worth;
    return digits.repeat(times);
  }).join("");
}
