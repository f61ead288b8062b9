import type { Clause } from "./clauses.js";
import { ASKED, type Reading, STATED } from "./reading.js";
import { is, type Mention } from "./tagging.js";

const UNREAL = /^(had|were|was|said)$/;

/** "I have 3. If I had 2, would it count?" gives one fact two values, and it is the supposed one that is meant. */
function supposesOtherwise(reading: Reading): boolean {
  const { clauses, questionWord, tokens } = reading.tagged;
  if (questionWord !== "would" && questionWord !== "could") return false;
  const supposes = ({ opener, start, end }: Clause): boolean =>
    opener === "if" && tokens.slice(start, end).some(({ word }) => UNREAL.test(word));
  const supposed = clauses.find(supposes);
  if (!supposed || !reading.has("number", { clause: supposed })) return false;
  const told = ({ clause, start }: Mention): boolean => clause.sentence < supposed.sentence && !tokens[start]?.midQuote;
  return reading.find("number", STATED).some(told);
}

/** The "one" of "the last one", "one of them" or "one half" counts nothing. */
function isPronoun(reading: Reading, { text, start, end }: Mention): boolean {
  const [before, after] = [reading.wordAt(start - 1), reading.wordAt(end)];
  if (!/^one$/i.test(text) || /^(only|just|exactly)$/.test(before)) return false;
  return (
    /^(the|this|that|last|first|other|which|previous|earlier|next|new|same)$/.test(before) ||
    /^(of|half|part|ability|effect)$/.test(after)
  );
}

/** For a family that knows of one player: "I have 4 CP. Can my opponent use it?" changes players at the question. */
export function checkOnePlayer(reading: Reading): void {
  const [subject] = reading.find(["side", "name"], ASKED);
  if (!subject || !is(subject, "them") || /^(s?he|her|him|they|them)$/i.test(subject.text)) return;
  const owns = reading.isPossessive(subject);
  const leads = !reading.tagged.mentions.some(
    (one) => one.clause === subject.clause && one.start < subject.start && !is(one, "can"),
  );
  const asWell = reading.tagged.tokens.some(({ word }) => word === "too" || word === "also");
  if (!owns && leads && !reading.has(["them", "their"], STATED) && (reading.has(["me", "my"]) || asWell)) {
    reading.doubt("It is not clear whose card it is.");
  }
}

/** Deals with the turns that any question's story can take, before a family reads its facts. */
export function checkStory(reading: Reading): void {
  if (supposesOtherwise(reading)) reading.doubt("Give only the case that you suppose.");
  reading.passOver(...reading.find("number").filter((one) => !one.negated && isPronoun(reading, one)));
}
