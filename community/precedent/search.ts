import { type Precedent, stands } from "../rulings.js";
import { type Archive, IN_ANSWER, Query, termsFor } from "./query.js";
import { topicTerms } from "./topic-words.js";

/** How many of the best candidates are read in full. */
const READ = 40;

/** What someone looking for a ruling wants: any game, loose spelling, and overturned ones after those that stand. */
export function findRulings(archive: Archive, text: string, limit: number): Precedent[] {
  const { server } = archive;
  const found = server.rulings
    .games()
    .flatMap((game) => new Query(archive, game, text, true).candidates(0.33).slice(0, READ))
    .sort((a, b) => b.score - a.score);
  return found
    .filter(({ score }) => score >= (found[0]?.score ?? 0) * 0.45)
    .slice(0, limit * 2)
    .map(({ number, score }) => ({ ruling: server.rulings.require(number), score }))
    .map(({ ruling, score }) => ({ ruling, score: stands(ruling) ? score : score * 0.8 }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ ruling }) => ruling);
}

/** How alike two questions are, or 0 unless one is nearly all in the other and is a good part of it. */
function likeness(query: Query, ruling: Precedent): number {
  const asked = topicTerms(ruling.question);
  const answered = topicTerms(ruling.answer);
  const matches = query.wanted.map((wanted) => termsFor(wanted, asked)).filter((terms) => terms.length);
  const shared = [...new Set(matches.flat())];
  const total = (weights: number[]): number => weights.reduce((sum, weight) => sum + weight, 0);
  const ofRuling = total(shared.map((term) => query.weightOf(term))) / total(asked.map((term) => query.weightOf(term)));
  const ofQuery =
    total(
      query.wanted.map(
        (wanted) =>
          wanted.weight * (termsFor(wanted, asked).length ? 1 : termsFor(wanted, answered).length ? IN_ANSWER : 0),
      ),
    ) / query.weight;
  const [less, more] = [Math.min(ofRuling, ofQuery), Math.max(ofRuling, ofQuery)];
  // A name that is spelt out on one side only is still one thing in common.
  const inCommon = Math.min(shared.length, matches.length);
  if (inCommon < 2) return less > 0.99 ? 1 : 0;
  // Two shared words may be only a name, as in two different questions about one card.
  const enough = inCommon === 2 ? less >= 0.6 && more >= 0.85 : less >= 0.35 && more >= 0.79;
  return enough ? (less + more) / 2 : 0;
}

function standing({ server }: Archive, query: Query, least: number): Precedent[] {
  return query
    .candidates(least)
    .slice(0, READ)
    .map(({ number }) => server.rulings.require(number))
    .filter(stands);
}

/** The rulings on much the same question. They are shown unasked, so none is better than a doubtful one. */
export function similarRulings(archive: Archive, game: string, question: string, limit: number): Precedent[] {
  const query = new Query(archive, game, question, false);
  const alike = standing(archive, query, 0.35)
    .map((ruling) => ({ ruling, likeness: likeness(query, ruling) }))
    .sort((a, b) => b.likeness - a.likeness || b.ruling.number - a.ruling.number);
  const least = Math.max((alike[0]?.likeness ?? 0) - 0.2, 0.01);
  return alike
    .filter(({ likeness }) => likeness >= least)
    .slice(0, limit)
    .map(({ ruling }) => ruling);
}

/**
 * For a search of the rules: the rulings that hold nearly every word of it, or are on the same question. Some word must
 * be in a ruling's question, unless `inAnswers`.
 */
export function rulingsOnTopic(
  archive: Archive,
  game: string,
  text: string,
  limit: number,
  { inAnswers }: { inAnswers: boolean },
): Precedent[] {
  const query = new Query(archive, game, text, false);
  const inQuestion = ({ question }: Precedent): boolean =>
    query.wanted.some((wanted) => termsFor(wanted, topicTerms(question)).length);
  const holding = standing(archive, query, 0.85).filter((ruling) => inAnswers || inQuestion(ruling));
  return holding.length ? holding.slice(0, limit) : similarRulings(archive, game, text, limit);
}
