import { capitalised, shortened } from "../../../base/phrasing.js";
import { wordsOf } from "../../../community/citations.js";
import { type Precedent, type Revision, stands } from "../../../community/rulings.js";
import type { Book } from "../../../rules-index/library/book.js";
import type { Answer, Context } from "../../framework/command.js";
import { bold, button, type Control, call, heading, line, type Paragraph, quote, small } from "../../framework/view.js";
import { sectionMenu } from "../../lookup/section-text.js";
import { bookOfGame, type Standing, standingOf } from "../citations.js";
import { serverOf } from "../place.js";
import { byline, reviewNotes, sourcesOf } from "../record-text.js";
import { stampOf } from "../stamps.js";
import { typedRules } from "./cited-rules.js";
import { precedentJson, rulingName } from "./summary.js";

/** What a control's stamp is made from. The judge's id is left out, since forgetting a member changes no ruling. */
export const versionOf = ({ number, revision, at }: Precedent): unknown => [number, revision, at];

function citedParagraphs(book: Book | undefined, standings: Standing[]): Paragraph[] {
  const quotes = standings.map(({ citation, address }) => {
    const moved = address === citation.address ? "" : ` (now ${address})`;
    return quote(bold(citation.address + moved), ` ${wordsOf(citation)}`);
  });
  const sources = sourcesOf(
    book,
    standings.map(({ citation }) => citation),
  );
  return quotes.length ? [...quotes, small(`Quoted as they then stood, from ${sources.join("; ")}.`)] : [];
}

function historyParagraphs(history: Revision[]): Paragraph[] {
  const entries = history.flatMap((revision, i) => {
    const before = history[i - 1];
    const cites = ({ citations }: Revision): string => citations.map(({ address }) => address).join(", ") || "nothing";
    const was = [
      before && before.question !== revision.question && `The question was: ${before.question}`,
      before && before.answer !== revision.answer && `The answer was: ${before.answer}`,
      before && cites(before) !== cites(revision) && `It cited ${cites(before)}.`,
      revision.reason && `Reason: ${revision.reason}`,
    ];
    const lines = was.flatMap((text) => (text ? `\n${text}` : []));
    return line(...byline(capitalised(revision.action), revision), ...lines);
  });
  return history.length > 1 ? [heading("History"), ...entries] : [];
}

function judgeControls(context: Context, book: Book | undefined, ruling: Precedent, flagged: boolean): Control[] {
  const target = { number: ruling.number, seen: stampOf(context, versionOf(ruling)) };
  const confirm = (label: string): Control => button(label, call("ruling-confirm", target), { opens: "shared" });
  if (!stands(ruling)) return [confirm("Reinstate")];
  const reason = { option: "reason", label: "Why", optional: true };
  return [
    ...(flagged ? [confirm("It still holds")] : []),
    {
      kind: "form",
      label: "Amend",
      title: `Amend ruling #${ruling.number}`,
      call: call("ruling edit", target),
      opens: "shared",
      fields: [
        { option: "question", label: "Question", value: ruling.question, long: true },
        { option: "answer", label: "Answer", value: ruling.answer, long: true },
        {
          option: "rules",
          label: "Rules cited",
          value: typedRules(book, ruling.citations) || undefined,
          optional: true,
        },
        reason,
      ],
    },
    {
      kind: "form",
      label: "Overturn",
      title: `Overturn ruling #${ruling.number}`,
      call: call("ruling overturn", target),
      opens: "shared",
      fields: [reason],
    },
  ];
}

/** One ruling in full: its words, the rules as they then stood, and its history. */
export async function rulingCard(context: Context, ruling: Precedent): Promise<Answer> {
  const book = await bookOfGame(context, ruling.game);
  const history = serverOf(context).rulings.history(ruling.number);
  const standings = ruling.citations.map((citation) => standingOf(book, citation));
  const review = stands(ruling) ? reviewNotes(standings) : [];
  const sections = standings.flatMap(({ section }) => section ?? []);
  return {
    result: {
      ruling: precedentJson(book, ruling),
      history: history.map(({ action, question, answer, reason, citations, judgeId, at }) => ({
        action,
        question,
        answer,
        reason,
        rules: citations.map(({ address }) => address),
        judge: judgeId,
        date: at,
      })),
    },
    view: {
      title: rulingName(ruling),
      tone: !stands(ruling) ? "bad" : review.length ? "caution" : "good",
      body: [
        line(bold("Question: "), ruling.question),
        line(bold(stands(ruling) ? "Answer: " : "Answer, which no longer holds: "), ruling.answer),
        small(...byline(capitalised(ruling.action), ruling), ".", ...review),
        ...citedParagraphs(book, standings),
        ...historyParagraphs(history),
      ],
      footer: `${shortened(book?.game.name ?? ruling.game, 100)}: a judge's ruling on this server, not a rule`,
      controls: [
        ...judgeControls(context, book, ruling, review.length > 0),
        ...(book ? sectionMenu(book, "Open a rule as it is now", sections, "new") : []),
      ],
    },
  };
}
