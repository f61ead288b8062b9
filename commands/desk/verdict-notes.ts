import type { Ruling } from "../../adjudicator/core/ruling.js";
import type { Book } from "../../rules-index/library/book.js";
import type { Section } from "../../rules-index/section.js";
import type { Answer, Context } from "../framework/command.js";
import { bold, button, type Control, call, line } from "../framework/view.js";
import { type Annotations, annotationsOf } from "./annotations.js";
import { serverHere } from "./place.js";
import { stampOf } from "./stamps.js";
import { seatVersion } from "./table/seat-text.js";
import { fits } from "./table/seats.js";

const UNWEIGHED = "A house rule applies here. I have not weighed it: the answer below follows the printed rules alone.";
/** In the title even beside a verdict, since the judge may have ruled otherwise. */
const PRECEDENT = "A judge has ruled on a similar question";

interface Heard {
  context: Context;
  book: Book;
  ruling: Ruling;
  question?: string;
}

function recordButton({ context, book, ruling }: Heard): Control[] {
  const change = ruling.verdict === "yes" ? ruling.steps.findLast((step) => step.change)?.change : undefined;
  const table = change && serverHere(context)?.tables.at(context.caller.channelId);
  const seat =
    table?.game === book.game.id ? table.seats.find(({ userId }) => userId === context.caller.userId) : undefined;
  if (!change || !seat || !fits(seat, change)) return [];
  const record = call("table-record", {
    gains: change.gains.join(", "),
    exhausts: change.exhausts.join(", ") || undefined,
    seat: seat.faction,
    seen: stampOf(context, seatVersion(context, seat)),
  });
  return [button("Record this research", record, { emphasis: "primary", opens: "new" })];
}

/** Opens an answer with the house rules on the sections that it rests on, if there are any. */
function underHouseRules(notes: Annotations, cited: Section[], { result, view }: Answer): Answer {
  const amendments = cited.flatMap((section) => notes.beside(section, true));
  if (!amendments.length) return { result: { ...result, ...notes.json }, view };
  return {
    result: { ...result, ...notes.json, notice: UNWEIGHED },
    view: {
      ...view,
      title: `House rule applies. By the printed rules: ${view.title}`,
      tone: "caution",
      body: [line(bold(UNWEIGHED)), ...amendments, ...view.body],
    },
  };
}

/** For an answer that rests on some rules and is not a verdict, such as a path. */
export async function withHouseRules(
  context: Context,
  book: Book,
  addresses: string[],
  answer: Answer,
): Promise<Answer> {
  const cited = addresses.flatMap((address) => book.at(address));
  return underHouseRules(await annotationsOf(context, book, cited, { for: "question", text: "" }), cited, answer);
}

/**
 * Adds what the server knows to a verdict: house rules before it, earlier rulings right after its answer, and a button
 * that records a yes at the table.
 * @param nearest The passages that are shown in place of a verdict.
 */
export async function withVerdictNotes(heard: Heard, nearest: Section[], { result, view }: Answer): Promise<Answer> {
  const { context, book, ruling, question = "" } = heard;
  const cited = ruling.steps.flatMap(({ cites }) => cites.flatMap((address) => book.at(address)));
  const notes = await annotationsOf(context, book, [...cited, ...nearest], { for: "question", text: question });
  const onlyPrecedent = ruling.verdict === "unknown" && !ruling.steps.length && notes.precedent.length > 0;
  const afterAnswer = 1 + Number(view.body[1]?.kind === "quote");
  return underHouseRules(notes, cited, {
    result,
    view: {
      ...view,
      title: onlyPrecedent ? PRECEDENT : notes.precedent.length ? `${view.title}. ${PRECEDENT}` : view.title,
      body: [
        ...view.body.toSpliced(onlyPrecedent ? 0 : afterAnswer, 0, ...notes.precedent),
        ...nearest.flatMap((section) => notes.beside(section, true)),
      ],
      controls: [...recordButton(heard), ...(view.controls ?? []), ...notes.controls],
    },
  });
}
