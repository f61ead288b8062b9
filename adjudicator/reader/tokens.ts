import { fold } from "../../base/fold.js";
import { memoised } from "../../base/memoised.js";

export interface Token {
  /** As typed. */
  raw: string;
  /** Folded, with contractions opened up and numbers as digits. */
  word: string;
  stem: string;
  kind: "word" | "number" | "mark" | "quote";
  possessive: boolean;
  /** It is part of a short quotation, such as a trigger's wording, inside which no clause ends. */
  midQuote?: boolean;
}

const NUMBER_WORDS = new Map(
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    .split(" ")
    .map((word, i) => [word, String(i)]),
)
  .set("ii", "2")
  .set("iii", "3");

const CONTRACTIONS = new Map<string, string>([
  ..."do does did is are was were has have had could would should must need"
    .split(" ")
    .map((verb): [string, string] => [`${verb}nt`, `${verb} not`]),
  ...Object.entries({
    cant: "can not",
    cannot: "can not",
    wont: "will not",
    aint: "is not",
    im: "i am",
    ive: "i have",
    youre: "you are",
    theyre: "they are",
    theyve: "they have",
    weve: "we have",
    thats: "that is",
    whats: "what is",
    whos: "who is",
    theres: "there is",
    hes: "he is",
    shes: "she is",
  }),
]);

/** These need their apostrophe: without it they are other words. */
const WITH_APOSTROPHE = new Map(
  Object.entries({ "it's": "it is", "we're": "we are", "i'll": "i will", "i'd": "i would", "let's": "let us" }),
);

const SHORT_QUOTATION = 8;
const LONGEST_WORD = 12;

const PIECES =
  /"[^"]*"|(?<![\p{L}\p{N}])[+-]\d+|\d+(?:st|nd|rd|th)\b|\d+(?:\.\d+[a-z]?)?|\p{L}+(?:'\p{L}+)*'?|[.?!;,:()&+/\n]|\s-\s|—/gu;

/** Strips inflection only, so "attacks" and "attacked" meet "attack" while "attacker" stays apart. */
export function stemOf(word: string): string {
  if (word.length < 4) return word;
  if (/^(goes|going|went)$/.test(word)) return "go";
  const singular = word.replace(/ie[sd]$/, "y").replace(/(?<![sui])s$/, "");
  const bare = singular.replace(/(?<=[aeiouy].*)(?<!e)(ed|ing)$/, "");
  const single = bare === singular ? bare : bare.replace(/([bdgmnprt])\1$/, "$1");
  return single.length < 3 ? singular : single.replace(/(?<=...)e$/, "").replace(/ll$/, "l");
}

function token(raw: string, word: string, kind: Token["kind"], possessive = false): Token {
  return { raw, word, stem: kind === "word" ? stemOf(word) : word, kind, possessive };
}

function tokensOfPiece(raw: string): Token[] {
  if (raw.startsWith('"')) return [token(raw.slice(1, -1).trim(), '"', "quote")];
  if (/^[+-]?\d+(\.\d+[a-z]?)?$/.test(raw)) return [token(raw, raw, raw.includes(".") ? "word" : "number")];
  if (raw === "&" || raw === "+") return [token(raw, "and", "word")];
  if (!/^[\p{L}\d]/u.test(raw)) return [token(raw, raw === "\n" ? "." : raw.trim().replace("—", "-"), "mark")];
  const opened = WITH_APOSTROPHE.get(raw.toLowerCase()) ?? CONTRACTIONS.get(fold(raw));
  if (opened) return opened.split(" ").map((word, i) => token(i ? "" : raw, word, "word"));
  const base = raw.replace(/'(s|d)?$/i, "");
  const digits = NUMBER_WORDS.get(fold(base));
  return [digits ? token(raw, digits, "number") : token(raw, fold(base), "word", /'s$|s'$/i.test(raw))];
}

function plainMarks(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’`ʼ]/g, "'")
    .replace(/[−–]/g, "-")
    .replace(/(^|[\s(])'([^']+)'(?=$|[\s.,?!;:)])/g, '$1"$2"')
    .replace(/(?<!\d )\b(?:minus|negative) (?=\d)/gi, "-")
    .replace(/\bw\/o\b/gi, "without")
    .replace(/\bw\/\s?/gi, "with ");
}

const tokensOfWord = memoised(tokensOfPiece, 2000);

function tokensOf(text: string): Token[] {
  return (text.match(PIECES) ?? []).flatMap((piece) =>
    piece.length > LONGEST_WORD ? tokensOfPiece(piece) : tokensOfWord(piece),
  );
}

/** With `quoted`, text in quotation marks is one token, such as an ability's text; otherwise the marks are dropped. */
export function tokenise(text: string, { quoted }: { quoted: boolean }): Token[] {
  const plain = plainMarks(text);
  return tokensOf(plain).flatMap((piece) => {
    if (quoted || piece.kind !== "quote") return [piece];
    const words = tokensOf(piece.raw);
    const short = words.length <= SHORT_QUOTATION;
    return words.map((word) => ({ ...word, midQuote: short && !/^[.?!]$/.test(word.word) }));
  });
}
