const AMOUNT = /\b(?:one|two|three|four|five|six|seven|eight|nine|ten|fifteen|maximum|once|any number|\d+ )\b/;

/** Kinds of question, each with the marks of a sentence that answers it. Questions are tested as folded words. */
const TYPES = {
  permission: { asks: /\b(?:can|may|allowed)\b/, answers: /\b(?:cannot|can|may)\b/ },
  yesOrNo: {
    asks: /^(?!what|how|when|who|where|which)(?:(?:can|may|do|does|is|are)\b|.*\b(?:can|may|do|does|is|are|am) (?:i|you|an?|my|the|we|it)\b)/,
    answers: /\b(?:cannot|can[’']t|not|only|must|still|even|regardless|no)\b/,
  },
  amount: { asks: /\bhow (?:many|much|big|far|long|often)|\b(?:max|maximum|limit|cap)\b/, answers: AMOUNT },
  who: {
    asks: /\b(?:who|whose|which)\b/,
    answers: /\b(?:chooses?|decides?|first|order|the \w+ player|player who|controller|owner)\b/,
  },
};

export type SentenceType = keyof typeof TYPES;

const NAMES = Object.keys(TYPES) as SentenceType[];

/** One bit for each type. */
export const TYPE_BITS = Object.fromEntries(NAMES.map((type, i) => [type, 1 << i])) as Record<SentenceType, number>;

export function typesAsked(foldedQuestion: string): number {
  return NAMES.reduce((bits, type) => (TYPES[type].asks.test(foldedQuestion) ? bits | TYPE_BITS[type] : bits), 0);
}

export function typesAnswered(text: string): number {
  return NAMES.reduce((bits, type) => (TYPES[type].answers.test(text) ? bits | TYPE_BITS[type] : bits), 0);
}
