import type { Token } from "./tokens.js";

export interface Clause {
  start: number;
  end: number;
  sentence: number;
  /** The conjunction that opens it ("if", "but"), if any. */
  opener?: string;
  /** `asked` is the question's main clause; everything else states facts, its "if ..." included. */
  role: "asked" | "stated";
}

export interface Layout {
  clauses: Clause[];
  /** `open` wants who, how many, or one of two; `none` means that nothing is asked, and `several` more than one thing. */
  form: "yes-no" | "open" | "none" | "several";
  /** The word that opens the question: "can", "does", "who", "how". */
  questionWord?: string;
}

const wordSet = (words: string): Set<string> => new Set(words.split(" "));

const AUXILIARIES = wordSet("can could may might do does did is are am was were will would should shall must has have");
const QUESTION_WORDS = wordSet("who whose whom what which how where why when");
const SUBJECTS = wordSet("i we you he she they it that this there my our their his her its");
const DETERMINERS = wordSet("a an the");
const CONJUNCTIONS = wordSet(
  "but if when whenever because cause cuz so though although while since unless whether once given assuming provided",
);
const CONDITIONS = wordSet("if when whenever after once");
const LEAD_INS = wordSet("and so but then or ok okay well also now just like hey um uh");
const TAG_WORDS = wordSet("right correct true yes no yeah or not ok okay is that it does do can i");
const PREPOSITIONS = wordSet("in on at to of from with aboard for during");
/** After "is" or "does", these show that its subject came earlier. */
const NO_SUBJECT = wordSet("already still also now currently just only");
/** After "is that", these show a question and not "the trouble is that ...". */
const AFTER_IS_THAT = wordSet("still legal allowed enough ok okay fine possible right true correct");
const PRONOUNS = wordSet("i we you he she they it");
/** All that "is that legal?" or "is he right?" is made of: such a question points at an earlier clause. */
const POINTING_WORDS = wordSet(
  "is are am was would will be can could may do does that this it i we he she they so still even actually really to " +
    "legal allowed ok okay fine possible right correct true work works a play",
);
const PROPOSING_WORDS = wordSet("want wants wanna tries trying claims claim insists thinks think argues reckons");
const SENTENCE_ENDS = wordSet(". ? !");
const CLAUSE_ENDS = wordSet(", ; : - ( )");

/** "can I", "does my", "isn't that": an inverted verb opens a question even in a run-on sentence. */
function isInverted(words: readonly string[], at: number): boolean {
  const [before = "", verb = ""] = [words[at - 1], words[at]];
  const subject = words[words[at + 1] === "not" ? at + 2 : at + 1] ?? "";
  if (!AUXILIARIES.has(verb) || SUBJECTS.has(before) || before === "not") return false;
  if (DETERMINERS.has(subject)) return /^(can|could|will|would|should)$/.test(verb) && words[at + 1] !== "not";
  if (!SUBJECTS.has(subject)) return false;
  if (subject === "there") return /^(a|an|any|still)$/.test(words[at + 2] ?? "");
  if (/^(has|have)$/.test(verb) || before === "to") return false;
  const mayBeMainVerb = /^(was|were|are|is|did|do)$/.test(verb);
  const pointsBack = verb === "is" && /^(that|this)$/.test(subject) && AFTER_IS_THAT.has(words[at + 2] ?? "");
  return !mayBeMainVerb || PRONOUNS.has(subject) || pointsBack;
}

/** In "When I move do the counters stay?", the condition has had its verb, so "do" opens the question. */
function followsCondition(words: readonly string[], start: number, at: number): boolean {
  const [before = "", verb = "", next = ""] = words.slice(at - 1);
  const opensSentence = start === 0 || SENTENCE_ENDS.has(words[start - 1] ?? "");
  if (!opensSentence || at < start + 3 || !CONDITIONS.has(words[start] ?? "") || !/^(do|does)$/.test(verb))
    return false;
  if (next === "not" || /^(to|not|and|can|i|we|they)$/.test(before)) return false;
  // If the sentence goes on to ask something else, this "do" is the condition's own verb.
  const end = words.findIndex((word, i) => i > at && (SENTENCE_ENDS.has(word) || CLAUSE_ENDS.has(word)));
  const rest = [...words.keys()].slice(at + 1, end < 0 ? undefined : end);
  return !CLAUSE_ENDS.has(words[end] ?? "") && !rest.some((i) => isInverted(words, i));
}

function split(words: readonly string[], insideTerm: (at: number) => boolean): Clause[] {
  const clauses: Clause[] = [];
  let start = 0;
  let sentence = 0;
  const close = (end: number, next: number): void => {
    const opener = CONJUNCTIONS.has(words[start] ?? "") && !insideTerm(start + 1) ? words[start] : undefined;
    if (end > start) clauses.push({ start, end, sentence, opener, role: "stated" });
    start = next;
  };
  for (const [at, word] of words.entries()) {
    if (insideTerm(at)) continue;
    const sinceStart = words.slice(start, at);
    if (SENTENCE_ENDS.has(word) || CLAUSE_ENDS.has(word)) {
      close(at, at + 1);
      if (SENTENCE_ENDS.has(word)) sentence++;
    } else if (sinceStart.every((earlier) => LEAD_INS.has(earlier))) {
      // A clause keeps its lead-in, so that "so can I" is one clause.
    } else if (
      (CONJUNCTIONS.has(word) && !insideTerm(at + 1)) ||
      (word === "and" && PRONOUNS.has(words[at + 1] ?? ""))
    ) {
      close(at, at);
    } else if (
      (isInverted(words, at) || followsCondition(words, start, at)) &&
      !sinceStart.some((earlier) => QUESTION_WORDS.has(earlier) && earlier !== "when")
    ) {
      if (sinceStart.length > 1 || sinceStart[0] !== "when") close(at, at);
    }
  }
  close(words.length, words.length);
  return clauses;
}

/** Where the clause's own words start, past "so" or "and". */
export function headOf(words: readonly string[], clause: Clause): number {
  let at = clause.start;
  while (at < clause.end - 1 && LEAD_INS.has(words[at] ?? "")) at++;
  // "In what order", "from which deck"
  return PREPOSITIONS.has(words[at] ?? "") && /^(what|which|whom|whose)$/.test(words[at + 1] ?? "") ? at + 1 : at;
}

function sentenceStart(words: readonly string[], at: number): number {
  return words.findLastIndex((word, i) => i < at && SENTENCE_ENDS.has(word)) + 1;
}

/** How surely a clause opens a question: 2 for "can I" or "who", 1 for "have two blues" or "which has", else 0. */
function questionStrength(words: readonly string[], clause: Clause, opensSentence: boolean): number {
  const at = headOf(words, clause);
  const [head = "", next = ""] = [words[at], words[at + 1]];
  if (head === "when") return AUXILIARIES.has(next) ? 2 : 0;
  // In "can Bo, who owns it, attack?" it only says more of Bo.
  const midQuestion = !opensSentence && words[at - 1] === "," && AUXILIARIES.has(words[sentenceStart(words, at)] ?? "");
  if (head === "who" && midQuestion && /^(owns?|has|have|already|\w+ed)$/.test(next)) return 0;
  if (head === "which" && words[at - 1] === "," && PRONOUNS.has(next)) return 0;
  if (QUESTION_WORDS.has(head)) return opensSentence || head !== "which" || !AUXILIARIES.has(next) ? 2 : 1;
  if (!AUXILIARIES.has(head) || PREPOSITIONS.has(next)) return 0;
  const afterNot = words[at + 2] ?? "";
  if (NO_SUBJECT.has(next) || (next === "not" && !SUBJECTS.has(afterNot) && !DETERMINERS.has(afterNot))) return 1;
  if (/^(has|have)$/.test(head)) return 1;
  const oftenStates = /^(was|were|did|am)$/.test(head);
  const hasSubject = SUBJECTS.has(next) || (opensSentence && head === "did" && DETERMINERS.has(next));
  return !oftenStates || hasSubject ? 2 : 1;
}

function isTag(words: readonly string[], clause: Clause): boolean {
  const own = words.slice(clause.start, clause.end);
  return own.length <= 3 && own.every((word) => TAG_WORDS.has(word)) && !/^(can|do) i$/.test(own.join(" "));
}

/** "What if it rains, can I fly?" only supposes. After a question, a "what if" asks a second one. */
function isWhatIf(words: readonly string[], clause: Clause): boolean {
  const at = headOf(words, clause);
  return words[at] === "what" && words[at + 1] === "if";
}

function formOf(words: readonly string[], asked: Clause): Layout["form"] {
  return QUESTION_WORDS.has(words[headOf(words, asked)] ?? "") ? "open" : "yes-no";
}

/** The clause that holds the substance of "I want to do X. Is that legal?" or "Is it true that if A, B?". */
function pointedAt(words: readonly string[], clauses: readonly Clause[], asked: Clause): Clause | undefined {
  const own = ({ start, end }: Clause): string[] => words.slice(start, end);
  if (!own(asked).every((word) => POINTING_WORDS.has(word) || word === "mean")) return undefined;
  const main = clauses.filter((clause) => clause !== asked && (!clause.opener || /^(so|but)$/.test(clause.opener)));
  if (/ (true that|right that|correct that|mean|mean that)$/.test(own(asked).join(" "))) {
    return main.findLast(({ sentence, start }) => sentence === asked.sentence && start > asked.start);
  }
  const proposes = (clause: Clause): boolean =>
    own(clause).some((word) => PROPOSING_WORDS.has(word)) ||
    /\b(would like|(opp|opponent|friend|buddy|he|she|they) says?|(he|she|they) just)\b/.test(own(clause).join(" "));
  const earlier = main.filter(({ start }) => start < asked.start);
  const proposals = earlier.filter(proposes);
  const candidates = proposals.length ? proposals : earlier;
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The rest of a question that an aside cut in two: "Can my ship (no keywords) attack?". */
function resumption(words: readonly string[], clauses: readonly Clause[], asked: Clause): Clause | undefined {
  const later = clauses.filter(({ sentence, start }) => sentence === asked.sentence && start > asked.start);
  const bracketed = words[asked.end] === "(";
  const opening = asked.end - asked.start <= 2 ? /^, (which|who|an?|the|as)$/ : /^, (which|who)$/;
  if (!bracketed && !opening.test(words.slice(asked.end, asked.end + 2).join(" "))) return undefined;
  const rest = later.find(({ start }) => start > asked.end + 1 && words[start - 1] === (bracketed ? ")" : ","));
  return rest?.opener ? undefined : rest;
}

/** Splits the text into clauses and finds the one that asks. A mark or conjunction inside a term splits nothing. */
export function layOut(tokens: readonly Token[], insideTerm: (at: number) => boolean): Layout {
  const words = tokens.map(({ word }) => word);
  const clauses = split(words, insideTerm);
  const endOf = (sentence: number): number => clauses.findLast((clause) => clause.sentence === sentence)?.end ?? 0;
  const hasQuestionMark = ({ sentence }: Clause): boolean =>
    words.slice(endOf(sentence), endOf(sentence) + 2).includes("?");
  const real = clauses.filter((clause) => clauses.length === 1 || !isTag(words, clause));
  const marked = real.filter(hasQuestionMark);
  const pool = marked.length ? marked : real;
  const strength = (clause: Clause): number =>
    questionStrength(words, clause, clauses.find(({ sentence }) => sentence === clause.sentence) === clause);
  const strong = pool
    .filter((clause) => strength(clause) === 2)
    .filter((clause, i, all) => i === all.length - 1 || !isWhatIf(words, clause));
  const tagged = real.length < clauses.length;
  const questioned = marked.length > 0 || tagged;
  // In "it is red, not blue, right?" the "not blue" is only an aside.
  const canCarryQuestion = ({ opener = "so", start }: Clause): boolean =>
    (opener === "so" || (tagged && opener === "but")) && !(words[start] === "not" && words[start - 1] === ",");
  const asked =
    strong.at(-1) ??
    (questioned ? pool.findLast(canCarryQuestion) : undefined) ??
    pool.findLast((clause) => strength(clause) === 1 && SUBJECTS.has(words[headOf(words, clause) + 1] ?? ""));
  if (!asked) return { clauses: real, form: "none" };
  const substance = (resumption(words, real, asked) ? undefined : pointedAt(words, real, asked)) ?? asked;
  for (const clause of [substance, resumption(words, real, substance)]) if (clause) clause.role = "asked";
  const questionWord = strength(asked) ? words[headOf(words, asked)] : undefined;
  return { clauses: real, form: strong.length > 1 ? "several" : formOf(words, asked), questionWord };
}
