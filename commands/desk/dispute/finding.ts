import type { Step } from "../../../adjudicator/core/step.js";
import type { Seat } from "../../../adjudicator/core/surroundings.js";
import { listed } from "../../../base/phrasing.js";
import type { Citation } from "../../../community/citations.js";
import type { Finding } from "../../../community/disputes.js";
import { MOST_CITATIONS } from "../../../community/text-limits.js";
import type { Section } from "../../../rules-index/section.js";
import { surroundingsOf } from "../../game-in-play.js";
import { nearestPassages } from "../../rulings/nearest-passages.js";
import type { Hearing } from "../../rulings/ruling-answer.js";
import { citationOf } from "../citations.js";
import { distinct } from "../ruling/cited-rules.js";
import { cardsOf } from "../table/seats.js";

function positionOf(seat: Seat): string {
  const exhausted = seat.exhausted.length ? `, with ${listed(seat.exhausted)} exhausted` : "";
  return `At the table, ${seat.faction} had ${listed(cardsOf(seat)) || "nothing"}${exhausted}`;
}

/** A seat that the verdict assumed is written out, since the table will have moved on when the ruling is next read. */
function factsOf({ context, book, ruling }: Hearing): string[] {
  const { own, others = [] } = surroundingsOf(context, book.game).table ?? {};
  const seats = own ? [own, ...others] : others;
  const assumed = ruling.assumed.map((fact) => {
    const seat = seats.find(({ faction }) => fact.includes(`${faction} at this table`));
    return seat ? positionOf(seat) : fact;
  });
  return [...ruling.read, ...assumed].map((fact) => fact.replace(/\.$/, ""));
}

export async function findingOf(hearing: Hearing): Promise<Finding> {
  const { book, ruling, question } = hearing;
  const sectionsOf = (steps: Step[]): Section[] =>
    steps.flatMap(({ cites }) => cites.flatMap((address) => book.cited(address) ?? []));
  const kept = (sections: Section[]): Citation[] =>
    distinct(sections.map((section) => citationOf(book, section))).slice(0, MOST_CITATIONS);
  const isDeciding = ({ text }: Step): number => Number(text === ruling.answer);
  const grounds = ruling.steps
    .filter(({ outcome }) => outcome !== "remark")
    .sort((a, b) => isDeciding(b) - isDeciding(a));
  const passages = await nearestPassages(book, ruling, question);
  return {
    verdict: ruling.verdict,
    answer: ruling.answer,
    steps: ruling.steps.map(({ text }) => text),
    facts: factsOf(hearing),
    cited: kept(sectionsOf(grounds)),
    near: kept([...sectionsOf(ruling.steps), ...passages.map(({ section }) => section)]),
  };
}
