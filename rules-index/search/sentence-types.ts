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
  when: { asks: /^when\b/, answers: /\b(?:during|after|before|at the)\b/i },
  absence: {
    asks: /\b(?:no|not|without|never|nobody|nothing|none|(?:ca|do|does|did|is|are|has|have|wo)nt|cannot|out of)\b/,
    answers: /\b(?:no|not|without|never|neither|none|cannot)\b|n[’']t\b/,
  },
};

export type SentenceType = keyof typeof TYPES;

export function typesAsked(foldedQuestion: string): SentenceType[] {
  return (Object.keys(TYPES) as SentenceType[]).filter((type) => TYPES[type].asks.test(foldedQuestion));
}

export function answersType(type: SentenceType, text: string): boolean {
  return TYPES[type].answers.test(text);
}

/** "See rule 12." and "For notes on..., see..." answer nothing. */
export function isPointer(text: string): boolean {
  return text.length < 200 && /^(?:For [^.]*\bsee\b|See )/.test(text);
}
