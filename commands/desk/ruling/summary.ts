import { capitalised, shortened } from "../../../base/phrasing.js";
import { type Precedent, stands } from "../../../community/rulings.js";
import type { Book } from "../../../rules-index/library/book.js";
import { bold, call, line, type Menu, type Paragraph, small } from "../../framework/view.js";
import { standingOf } from "../citations.js";
import { byline, reviewNotes, standingJson } from "../record-text.js";

export function rulingName(ruling: Precedent): string {
  return `Judge's ruling #${ruling.number}${stands(ruling) ? "" : " (overturned)"}`;
}

/** A ruling among other things: labelled, short, and saying who made it. */
export function rulingSummary(book: Book | undefined, ruling: Precedent, answerLength = 300): Paragraph[] {
  const standings = ruling.citations.map((citation) => standingOf(book, citation));
  const cites = standings.length ? `. Cites ${standings.map(({ address }) => address).join(", ")}` : "";
  const { question, answer, action } = ruling;
  return [
    line(bold(`${rulingName(ruling)}: `), shortened(question, 160), "\n→ ", shortened(answer, answerLength)),
    small(
      ...byline(capitalised(action), ruling),
      shortened(cites, 150),
      ".",
      ...(stands(ruling) ? reviewNotes(standings) : []),
    ),
  ];
}

export function precedentJson(book: Book | undefined, ruling: Precedent): Record<string, unknown> {
  const { number, game, question, answer, judgeId, at, revision } = ruling;
  const standings = ruling.citations.map((citation) => standingOf(book, citation));
  return {
    number,
    game,
    authority: "ruling",
    status: stands(ruling) ? "standing" : "overturned",
    question,
    answer,
    judge: judgeId,
    date: at,
    revision,
    rules: standings.map(standingJson),
    review: stands(ruling) && standings.some(({ review }) => review),
  };
}

export function rulingMenu(rulings: Precedent[], opens?: Menu["opens"]): Menu[] {
  const choices = rulings.map(({ number, question, answer }) => ({
    label: shortened(`#${number} ${question}`, 100),
    description: shortened(answer, 100),
    value: String(number),
  }));
  const menu: Menu = {
    kind: "menu",
    label: "Open a judge's ruling",
    call: call("ruling show"),
    option: "number",
    choices,
    opens,
  };
  return choices.length ? [menu] : [];
}
