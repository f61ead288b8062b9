import type { Server } from "../community.js";
import { type Precedent, stands } from "../rulings.js";
import { IN_ANSWER, Query } from "./query.js";
import { topicTerms } from "./topic-words.js";

/** How many of the best candidates are read in full. */
const READ = 40;

/** What someone looking for a ruling wants: any game, loose spelling, and overturned ones after those that stand. */
export function findRulings(server: Server, text: string, limit: number): Precedent[] {
  const found = server.rulings
    .games()
    .flatMap((game) => new Query(server.terms, game, text, true).candidates(0.33).slice(0, READ))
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
  const holds = (terms: string[], variants: Map<string, number>): boolean => terms.some((term) => variants.has(term));
  const shared = asked.filter((term) => query.wanted.some(({ variants }) => variants.has(term)));
  const total = (weights: number[]): number => weights.reduce((sum, weight) => sum + weight, 0);
  const ofRuling = total(shared.map((term) => query.weightOf(term))) / total(asked.map((term) => query.weightOf(term)));
  const ofQuery =
    total(
      query.wanted.map(
        ({ variants, weight }) => weight * (holds(asked, variants) ? 1 : holds(answered, variants) ? IN_ANSWER : 0),
      ),
    ) / query.weight;
  const [less, more] = [Math.min(ofRuling, ofQuery), Math.max(ofRuling, ofQuery)];
  if (shared.length < 2) return less > 0.99 ? 1 : 0;
  // Two shared words may be only a name, as in two different questions about one card.
  const enough = shared.length === 2 ? less >= 0.6 && more >= 0.85 : less >= 0.35 && more >= 0.79;
  return enough ? (less + more) / 2 : 0;
}

function standing(server: Server, query: Query, least: number): Precedent[] {
  return query
    .candidates(least)
    .slice(0, READ)
    .map(({ number }) => server.rulings.require(number))
    .filter(stands);
}

/** The rulings on much the same question. They are shown unasked, so none is better than a doubtful one. */
export function similarRulings(server: Server, game: string, question: string, limit: number): Precedent[] {
  const query = new Query(server.terms, game, question, false);
  const alike = standing(server, query, 0.35)
    .map((ruling) => ({ ruling, likeness: likeness(query, ruling) }))
    .sort((a, b) => b.likeness - a.likeness || b.ruling.number - a.ruling.number);
  const least = Math.max((alike[0]?.likeness ?? 0) - 0.2, 0.01);
  return alike
    .filter(({ likeness }) => likeness >= least)
    .slice(0, limit)
    .map(({ ruling }) => ruling);
}

/** For a search of the rules: the rulings that hold nearly every word of it, or are on the same question. */
export function rulingsOnTopic(server: Server, game: string, text: string, limit: number): Precedent[] {
  const query = new Query(server.terms, game, text, false);
  const inQuestion = ({ question }: Precedent): boolean =>
    topicTerms(question).some((term) => query.wanted.some(({ variants }) => variants.has(term)));
  const holding = standing(server, query, 0.85).filter(inQuestion);
  return holding.length ? holding.slice(0, limit) : similarRulings(server, game, text, limit);
}
