import { z } from "zod";
import { capitalised, shortened } from "../../../base/phrasing.js";
import type { Citation } from "../../../community/citations.js";
import type { Closed, Dispute, Finding } from "../../../community/disputes.js";
import type { Book } from "../../../rules-index/library/book.js";
import type { Section } from "../../../rules-index/section.js";
import type { Answer, Context } from "../../framework/command.js";
import { bold, button, type Control, call, heading, line, type Paragraph, quote, small } from "../../framework/view.js";
import { nameOf, sectionMenu } from "../../lookup/section-text.js";
import { excerptFor } from "../../rulings/quotation.js";
import { bookOfGame, sectionNow, standingOf } from "../citations.js";
import { judgesNotes } from "../judges-notes.js";
import { serverOf } from "../place.js";
import { byline, memberSpan, sourcesOf } from "../record-text.js";
import { distinct, typedRules } from "../ruling/cited-rules.js";
import { precedentJson, rulingMenu, rulingName } from "../ruling/summary.js";

const RULES_SHOWN = 3;

export const keyOption = z.string().max(100);

export const isSettled = ({ verdict }: Finding): boolean => verdict !== "unknown" && verdict !== "depends";

export function verdictText({ verdict, answer }: Finding): string {
  return verdict === "yes" || verdict === "no" ? `${capitalised(verdict)}. ${answer}` : answer;
}

export function disputeJson(dispute: Dispute): Record<string, unknown> {
  const { number, game, question, status, askerId, channelId, openedAt, finding, rulingNumber } = dispute;
  const { verdict, answer } = finding;
  return {
    number,
    game,
    question,
    status,
    asker: askerId,
    channel: channelId,
    date: openedAt,
    verdict,
    answer,
    ruling: rulingNumber,
  };
}

function questionParagraphs({ question, askerId, channelId, openedAt }: Dispute): Paragraph[] {
  return [
    line(bold(question)),
    small(
      "Asked by ",
      memberSpan(askerId),
      " in ",
      { mention: "channel", id: channelId },
      ", ",
      { date: openedAt },
      ".",
    ),
  ];
}

function findingParagraphs(finding: Finding, amendments: Paragraph[]): Paragraph[] {
  if (finding.verdict === "unknown" && !finding.steps.length) return [line("The bot has no verdict on this.")];
  const lead = !isSettled(finding)
    ? "The bot has no verdict: "
    : amendments.length
      ? "The bot's verdict, without the house rule: "
      : "The bot's verdict: ";
  const steps = finding.steps.filter((step) => step !== finding.answer);
  return [
    line(bold(lead), verdictText(finding)),
    ...amendments,
    ...(steps.length ? [small(shortened(steps.join(" "), 300))] : []),
    ...(finding.facts.length ? [small(bold("Read as: "), shortened(finding.facts.join("; "), 500))] : []),
  ];
}

function openControls(book: Book | undefined, { key, number, question, finding }: Dispute): Control[] {
  const uphold = button("Uphold the verdict", call("dispute-uphold", { key }), {
    emphasis: "primary",
    opens: "shared",
  });
  return [
    ...(isSettled(finding) ? [uphold] : []),
    {
      kind: "form",
      label: "Write a ruling",
      title: `Rule on dispute #${number}`,
      call: call("dispute-rule", { key }),
      opens: "shared",
      fields: [
        { option: "answer", label: "Your ruling", long: true },
        {
          option: "rules",
          label: "Rules cited",
          hint: "Their addresses, with commas between",
          value: typedRules(book, finding.cited) || undefined,
          optional: true,
        },
        {
          option: "question",
          label: "The question, as others will look for it",
          value: question,
          long: true,
          optional: true,
        },
      ],
    },
    button("Withdraw", call("dispute-withdraw", { key }), { opens: "shared" }),
  ];
}

function openCard(context: Context, book: Book | undefined, dispute: Dispute): Answer {
  const { finding, question } = dispute;
  const rules = distinct([...finding.cited, ...finding.near]);
  const shown = rules.filter(({ words }) => words).slice(0, RULES_SHOWN);
  const sectionsOf = (citations: Citation[]): Section[] =>
    citations.flatMap((citation) => (book && sectionNow(book, citation)) ?? []);
  const notes = book && judgesNotes(context, book, sectionsOf(rules), { for: "question", text: question });
  const beside = (citations: Citation[]): Paragraph[] =>
    sectionsOf(citations).flatMap((section) => notes?.beside(section, true) ?? []);
  const amendments = beside(finding.cited);
  return {
    result: { dispute: disputeJson(dispute), rules: rules.map(({ address }) => address), ...notes?.json },
    view: {
      title: `Dispute #${dispute.number}: waiting for a judge`,
      tone: "caution",
      body: [
        ...questionParagraphs(dispute),
        ...findingParagraphs(finding, amendments),
        ...(notes?.precedent.length ? [heading("Similar earlier rulings"), ...notes.precedent] : []),
        ...(shown.length ? [heading("Nearest rules")] : []),
        ...shown.flatMap((rule) => [
          quote(bold(nameOf({ ...rule, numbered: true })), ` ${shortened(excerptFor(rule.words, question), 240)}`),
          ...beside([rule]),
        ]),
        ...beside(rules),
      ],
      footer: sourcesOf(book, shown).join("\n") || undefined,
      controls: [
        ...openControls(book, dispute),
        ...(book ? sectionMenu(book, "Open a rule", sectionsOf(rules), "new") : []),
        ...(notes?.controls ?? []),
      ],
    },
  };
}

function closedCard(context: Context, book: Book | undefined, dispute: Dispute): Answer {
  const { number, status, closerId, closedAt, openedAt, rulingNumber } = dispute;
  const ruling = rulingNumber === null ? undefined : serverOf(context).rulings.get(rulingNumber);
  const closing = byline(status === "upheld" ? "Verdict upheld" : capitalised(status), {
    judgeId: closerId,
    at: closedAt ?? openedAt,
  });
  const addresses = ruling?.citations.map((citation) => standingOf(book, citation).address) ?? [];
  const cites = addresses.length ? ` Cites ${addresses.join(", ")}.` : "";
  const since = ruling && ruling.revision > 1 ? [" ", ...byline(capitalised(ruling.action), ruling), "."] : [];
  return {
    result: { dispute: disputeJson(dispute), ruling: ruling && precedentJson(book, ruling) },
    view: {
      title: `Dispute #${number}: ${status === "withdrawn" ? status : "settled"}`,
      tone: ruling ? "good" : "plain",
      body: [
        ...questionParagraphs(dispute),
        ...(ruling ? [line(bold(`${rulingName(ruling)}: `), ruling.answer)] : []),
        line(...closing, ".", cites, ...since),
      ],
      controls: rulingMenu(ruling ? [ruling] : [], "new"),
    },
  };
}

export async function disputeCard(context: Context, dispute: Dispute): Promise<Answer> {
  const book = await bookOfGame(context, dispute.game);
  return (dispute.status === "open" ? openCard : closedCard)(context, book, dispute);
}

/** The same wherever it was closed from, since a judge can act on a copy of the card. */
export async function closingCard(context: Context, { dispute, card }: Closed): Promise<Answer> {
  return { ...(await disputeCard(context, dispute)), redraws: card };
}
