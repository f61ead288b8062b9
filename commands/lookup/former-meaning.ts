import { shortened } from "../../base/phrasing.js";
import type { FormerMeaning } from "../../rules-index/editions/history.js";
import type { Book } from "../../rules-index/library/book.js";
import type { ShownEdition } from "../../rules-index/store/editions.js";
import type { Answer, Context } from "../framework/command.js";
import { button, line } from "../framework/view.js";
import { ruleCall } from "./section-text.js";

async function firstFormerMeaning(
  { app }: Context,
  editions: readonly ShownEdition[],
  address: string,
): Promise<FormerMeaning | undefined> {
  for (const edition of editions) {
    const former = await app.library.history.formerMeaning(edition, address);
    if (former) return former;
  }
  return undefined;
}

/** Warns whoever remembers the old numbering: says what the number meant in the edition before, and where that text went. */
export async function withFormerMeaning(
  context: Context,
  book: Book,
  editions: readonly ShownEdition[],
  address: string,
  answer: Answer,
): Promise<Answer> {
  const former = await firstFormerMeaning(context, editions, address);
  if (!former) return answer;
  const { was } = former;
  const now = former.now && book.at(former.now.address).find(({ id }) => id === former.now?.id);
  const fate = now ? `That is now ${now.address}.` : "That rule has been removed.";
  const warning = line(
    `⚠ In the edition before (${was.edition}), ${address} was "${shortened(was.title ?? was.text, 90)}". ${fate}`,
  );
  const { body, controls = [] } = answer.view;
  return {
    ...answer,
    result: {
      ...answer.result,
      formerly: { edition: was.edition, title: was.title, text: was.text, now: now?.address ?? null },
    },
    view: {
      ...answer.view,
      body: [warning, ...body],
      controls: [...(now ? [button(`Open ${shortened(now.address, 40)}`, ruleCall(book, now))] : []), ...controls],
    },
  };
}
