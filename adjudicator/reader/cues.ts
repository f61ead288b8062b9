import type { StepValue } from "../core/step.js";
import type { Clause } from "./clauses.js";
import { ASKED, type Reading, type Terms, type Where } from "./reading.js";
import { is, type Mention, means } from "./tagging.js";

/** The terms by which a question shows that it asks one point, in whatever order and voice. */
export interface Cue {
  /** The main clause holds one term from each entry. */
  asked: Terms[];
  /** It holds one from each of these too, and a "not" on them makes it another question. */
  with?: Terms[];
  /** And so does the question as a whole. Here, in `with`, `also` and `unless`, "not flip" is a negated "flip". */
  given?: Terms[];
  /** Further terms that the question may hold. */
  also?: string[];
  /** Any of these makes it another question. */
  unless?: string[];
  /** It is not about these, so they cannot be what its verb is done by or to: the ship of "do I keep the ship?". */
  notOf?: string[];
  /** A "without" or "no" on one of these states a fact, and does not turn the question round. */
  conditions?: string[];
  /** It asks the reverse of the point: "is it free?" for "must it be paid for?". */
  opposite?: boolean;
  /** The answer that it proposes, for a point that is `decided`. */
  claim?: StepValue;
  /** The number in the main clause is the answer that it proposes. */
  counts?: boolean;
  /** The point is about what is allowed, so it does not say what one must do or may skip. */
  permits?: boolean;
  /** The rules leave the point open, which answers a question of any form. */
  silent?: boolean;
}

const NOT = "not ";
const REVERSERS = ["prevent", "skip"];
const NEGATORS = /^(not|never|no|without|neither|nor|none|non|nothing)$/;
const AUXILIARY = /^(can|could|may|do|does|did|is|am|are|will|would)$/;
const RELATIVES = /^(that|which|who)$/;
const SUBORDINATORS = /^(that|which|who|with|after|before|during|where)$/;

/** The mentions of the main clause, without what it sets aside: the B of "A instead of B". */
function mainMentions(reading: Reading): { main: Mention[]; setAside: Mention[] } {
  const all = reading.tagged.mentions.filter(({ clause }) => clause.role === "asked");
  const cut = all.findIndex((mention) => means(mention, "instead") && mention.end - mention.start > 1);
  return cut < 1 ? { main: all, setAside: [] } : { main: all.slice(0, cut), setAside: all.slice(cut) };
}

function negatorOf(reading: Reading, mention: Mention): number {
  return reading.tagged.tokens.findLastIndex(({ word }, at) => at < mention.start && NEGATORS.test(word));
}

/** Whether its "not" follows a word that leaves the main verb behind, as in "... a card that does not match". */
function isDeniedAfter(opener: RegExp, reading: Reading, mention: Mention): boolean {
  const lead = reading.tagged.tokens.slice(mention.clause.start, negatorOf(reading, mention)).map(({ word }) => word);
  const own = lead.join(" ").replace(/^.*\b(true|right|correct|mean|case|thinking|saying) that\b/, "");
  return own.split(" ").some((word, at) => at > 1 && opener.test(word));
}

function deniesMainVerb(reading: Reading, mention: Mention): boolean {
  return (
    /^(not|never)$/.test(reading.wordAt(negatorOf(reading, mention))) && !isDeniedAfter(SUBORDINATORS, reading, mention)
  );
}

/** In "can I draw but keep the card?" the question runs on past its main clause. */
export function continuesQuestion({ tagged: { clauses, tokens } }: Reading, clause: Clause): boolean {
  const previous = clauses[clauses.indexOf(clause) - 1];
  const hasSubject = /^(i|we|you|he|she|they|it|the|my|there|that|this|his|her|their)$/.test(
    tokens[clause.start + 1]?.word ?? "",
  );
  return clause.opener === "but" && !hasSubject && previous?.role === "asked" && previous.sentence === clause.sentence;
}

/** In "does choosing it while mining earn a point?" the question's verb is still to come when its clause ends. */
function isInterrupted({ tagged: { clauses, tokens } }: Reading): boolean {
  return clauses.some(({ role, start, sentence }, i) => {
    const next = clauses[i + 1];
    const hasNoSubject = next && /ing$/.test(tokens[next.start + 1]?.word ?? "") && next.end - next.start > 3;
    return (
      role === "asked" && /ing$/.test(tokens[start + 1]?.word ?? "") && next?.sentence === sentence && hasNoSubject
    );
  });
}

/** "The 3 cards" and "one of them" point at things, and propose no count. */
function pointsBack({ tagged: { tokens } }: Reading, { start, end, clause, text }: Mention): boolean {
  const pronoun = /^one$/i.test(text) && (end === clause.end || /^(of|that|i)$/.test(tokens[end]?.word ?? ""));
  return pronoun || /^(the|those|these)$/.test(tokens[start - 1]?.word ?? "");
}

/** "Modify or replace" names one thing; "hand or discard pile" offers a choice. */
function offersChoice(reading: Reading, main: readonly Mention[], alike: readonly Terms[]): boolean {
  const { tokens, clauses } = reading.tagged;
  const clause = clauses.find(({ role }) => role === "asked");
  return tokens.some(({ word }, at) => {
    if (word !== "or" || !clause || at < clause.start || at >= clause.end) return false;
    if (main.some(({ start, end }) => start <= at && at < end)) return false;
    const [before, after] = [main.findLast(({ end }) => end <= at), main.find(({ start }) => start > at)];
    if (!before || !after) return true;
    return (
      !before.meanings.some(({ name }) => means(after, name)) &&
      !alike.some((terms) => is(before, terms) && is(after, terms))
    );
  });
}

function takesQuestionWord(reading: Reading, { asked }: Cue): boolean {
  return reading.find(asked.flat(), ASKED).some((mention) => means(mention, "wh"));
}

/** The mentions of any of these terms, negated or not as each is written. */
export function statedAs(reading: Reading, terms: Terms, where?: Where): Mention[] {
  return [terms].flat().flatMap((term) => {
    const denied = term.startsWith(NOT);
    return reading.find(denied ? term.slice(NOT.length) : term, where).filter(({ negated }) => negated === denied);
  });
}

/** Whether one of these is the first thing that the main clause names, or the verb's object. */
function governs(reading: Reading, verb: Mention, terms: Terms): boolean {
  const subject = reading.tagged.mentions.find(
    (one) => one.clause === verb.clause && !is(one, "my", "their", "can") && !/ed$/.test(one.text),
  );
  const objects = reading.find(terms, { after: verb, within: 2 });
  return is(subject, terms) || objects.some((noun) => reading.wordBefore(noun) === reading.wordAt(verb.end - 1));
}

export function fitsCue(reading: Reading, cue: Cue): boolean {
  return (
    (cue.given ?? []).every((terms) => statedAs(reading, terms).length) &&
    (cue.with ?? []).every((terms) => statedAs(reading, terms, ASKED).length) &&
    cue.asked.every((terms) => mainMentions(reading).main.some((mention) => is(mention, terms))) &&
    !statedAs(reading, cue.unless ?? []).length &&
    !(cue.notOf && reading.find(cue.asked.flat(), ASKED).some((verb) => governs(reading, verb, cue.notOf ?? [])))
  );
}

/** The cue that explains most of the main clause beyond the `context` that any of the topic's questions may mention. */
export function bestCue<Found extends Cue>(
  reading: Reading,
  cues: readonly Found[],
  context: Terms,
): Found | undefined {
  const { main } = mainMentions(reading);
  const fitting = cues.filter((cue) => fitsCue(reading, cue));
  // In "does X mean Y?" it is Y that is asked.
  const predicate = main.filter(
    ({ start }) => start > reading.tagged.tokens.findLastIndex(({ stem }) => stem === "mean"),
  );
  const explained = ({ asked, also = [] }: Cue): number =>
    predicate.filter(
      (mention) => is(mention, [...asked.flat(), ...also]) && !is(mention, [context, "can", "verb"].flat()),
    ).length;
  // The "who" of "does it matter who is first?" asks nothing.
  const answers = (cue: Cue): number => Number((reading.tagged.form === "open") === takesQuestionWord(reading, cue));
  return fitting.toSorted((a, b) => answers(b) - answers(a) || explained(b) - explained(a))[0];
}

function setPolarity(reading: Reading, cue: Cue, main: readonly Mention[]): void {
  const own = cue.asked.flat();
  const conditions = cue.conditions ?? [];
  const conditional = (mention: Mention): boolean => is(mention, conditions) && !deniesMainVerb(reading, mention);
  const modal = cue.permits ? ["prevent"] : [...REVERSERS, "must"];
  const negators = new Set<number>();
  let turns = Number(Boolean(cue.opposite));
  for (const mention of main) {
    const named = is(mention, own);
    if (named && mention.negated && !conditional(mention) && isDeniedAfter(RELATIVES, reading, mention)) continue;
    // The "stop" of "discard 2 and stop" is a second verb, and does not reverse the first.
    const coordinated = reading.wordAt(mention.start - 1) === "and";
    if (!named && !coordinated && is(mention, modal)) {
      reading.use(mention);
      if (is(mention, REVERSERS) && !is(mention, cue.also ?? [])) turns++;
    }
    if (named) reading.use(mention);
    if (mention.negated && !conditional(mention) && (named || is(mention, modal) || deniesMainVerb(reading, mention))) {
      negators.add(negatorOf(reading, mention));
      if (mention.meanings.some(({ background }) => background) || is(mention, cue.also ?? [])) reading.use(mention);
    }
  }
  // "Can I not draw?" asks about leaving it out, which a permission does not settle.
  const omits = [...negators].some((at) => reading.wordAt(at) === "not" && !AUXILIARY.test(reading.wordAt(at - 1)));
  if (cue.permits && omits) reading.doubt("It is not clear whether it asks what is allowed or what can be left out.");
  reading.negated = (turns + negators.size) % 2 === 1;
}

/** Accounts for a cue's terms and sets the question's polarity. Returns the answer that the question proposes, if any. */
export function followCue(reading: Reading, cue: Cue, context: Terms): StepValue | undefined {
  const { main, setAside } = mainMentions(reading);
  const named = [...(cue.with ?? []), ...(cue.given ?? [])].flat();
  const denials = [...named, ...(cue.also ?? [])].filter((term) => term.startsWith(NOT));
  const verb = main.find((mention) => is(mention, ...cue.asked));
  const denied = statedAs(reading, denials).filter((mention) => mention !== verb);
  const telling = main.filter((mention) => !denied.includes(mention));
  setPolarity(reading, { ...cue, also: [...(cue.also ?? []), ...[context].flat()] }, telling);
  reading.use(...setAside, ...denied, ...statedAs(reading, named));
  reading.allow([...(cue.also ?? []), "instead"]);
  if (reading.tagged.clauses.some((clause) => continuesQuestion(reading, clause)))
    reading.doubt("Ask one thing at a time.");
  reading.use(
    ...main.filter((mention) => means(mention, "number") && !mention.negated && pointsBack(reading, mention)),
  );
  if (isInterrupted(reading)) reading.doubt("It is not clear where the question ends.");
  const proposes = cue.claim !== undefined || cue.counts;
  if (cue.silent || reading.tagged.questionWord === "why") return undefined;
  if (reading.tagged.form === "open") {
    if (!takesQuestionWord(reading, cue)) reading.doubt("I can rule on it as a yes-or-no question.");
    return undefined;
  }
  reading.allow("wh");
  if (offersChoice(reading, main, proposes ? [] : [...cue.asked, ...(cue.with ?? [])])) {
    if (!proposes) reading.doubt("It offers a choice: ask about one of the two.");
    return undefined;
  }
  if (!cue.counts) return cue.claim;
  const number = main.find((mention) => mention.amount !== undefined);
  reading.use(number);
  return number?.amount;
}
