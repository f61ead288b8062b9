import type { Family } from "../../adjudicator/core/family.js";
import type { Judge } from "../../adjudicator/core/judge.js";
import type { Ruling } from "../../adjudicator/core/ruling.js";
import type { Step, Verdict } from "../../adjudicator/core/step.js";
import { shortened } from "../../base/phrasing.js";
import type { Book } from "../../rules-index/library/book.js";
import type { Hit } from "../../rules-index/search/types.js";
import type { Section } from "../../rules-index/section.js";
import { withVerdictNotes } from "../desk/verdict-notes.js";
import type { Answer, Context } from "../framework/command.js";
import {
  bold,
  button,
  type Control,
  heading,
  italic,
  line,
  type Paragraph,
  quote,
  type Span,
  small,
  type Tone,
} from "../framework/view.js";
import { hitJson, hitParagraph } from "../lookup/hit-text.js";
import { provenanceOf, sectionMenu } from "../lookup/section-text.js";
import { correctionMenu, type FormState, formCall, promptControls } from "./form-controls.js";
import { nearestPassages } from "./nearest-passages.js";
import { excerptFor } from "./quotation.js";

const VERDICTS: Record<Verdict, { title: string; tone: Tone }> = {
  yes: { title: "Yes", tone: "good" },
  no: { title: "No", tone: "bad" },
  decided: { title: "Ruling", tone: "good" },
  depends: { title: "It depends", tone: "caution" },
  unknown: { title: "No ruling", tone: "caution" },
};

const MARKS: Record<Step["outcome"], string> = {
  met: "✓",
  blocked: "✗",
  decided: "→",
  open: "?",
  needs: "?",
  remark: "•",
  assumed: "•",
};
const HITS_SHOWN = 3;

export interface Hearing {
  context: Context;
  book: Book;
  judge: Judge | undefined;
  ruling: Ruling;
  /** The words that were typed, if any. */
  question?: string;
  /** False in a form that asks for every fact that counts. */
  assume?: boolean;
}

/** The answer with the rule that decides it, then the other steps. No rule is quoted twice. */
function reasoning(book: Book, { steps, answer }: Ruling): Paragraph[] {
  const quoted = new Set<Section>();
  const withGround = (lead: Span, step: Step): Paragraph[] => {
    const sections = step.cites.flatMap((address) => book.cited(address) ?? []);
    // A step's first citation is its ground; one that leaves a point open shows both sides.
    const quotes = sections
      .slice(0, step.outcome === "open" ? 2 : 1)
      .filter((section) => section.text && !quoted.has(section));
    for (const section of quotes) quoted.add(section);
    return [
      line(lead, ...(step.cites.length ? [" ", italic(`(${step.cites.join(", ")})`)] : [])),
      ...quotes.map((section) => quote(bold(section.address), ` ${excerptFor(section.text, step.text)}`)),
    ];
  };
  const deciding = steps.find(({ text }) => text === answer);
  return [
    ...(deciding ? withGround(bold(answer), deciding) : [line(bold(answer))]),
    ...steps.flatMap((step) => (step === deciding ? [] : withGround(`${MARKS[step.outcome]} ${step.text}`, step))),
  ];
}

function formControls({ book, judge, ruling, assume = true }: Hearing): Control[] {
  const family = judge?.families.find(({ id }) => id === ruling.family);
  if (!family) return [];
  const state: FormState = { game: book.game.id, family, facts: ruling.facts, assume };
  if (ruling.verdict === "unknown" && !ruling.steps.length) {
    return [button("Open the form", formCall({ ...state, assume: false }), { emphasis: "primary" })];
  }
  const skip = ruling.prompt?.field.absent.is === "assumed" && !assume;
  return [
    ...(ruling.prompt ? promptControls(state, ruling.prompt) : []),
    ...(skip ? [button("Assume the usual", formCall({ ...state, assume: true }))] : []),
    ...correctionMenu(state, !ruling.prompt),
  ];
}

function readingOf({ title, factsSayWhatIsAsked }: Family, { read, steps }: Ruling): string {
  const facts = read.filter((fact) => !fact.endsWith(title)).join("; ");
  return factsSayWhatIsAsked && facts && steps.length ? facts : `${title} ${facts}`.trim();
}

function closingNotes({ judge, ruling, question }: Hearing): Paragraph[] {
  const family = judge?.families.find(({ id }) => id === ruling.family);
  const readAs = family && readingOf(family, ruling);
  const assumed = ruling.assumed.map((text) => text.replace(/\.?$/, "."));
  return [
    ...(question ? [small(bold("Asked: "), shortened(question, 300))] : []),
    ...(readAs ? [small(bold("Read as: "), readAs)] : []),
    ...(assumed.length ? [small(bold("Assumed: "), assumed.join(" "))] : []),
  ];
}

function rulingJson({ book, ruling }: Hearing, hits: readonly Hit[]): Answer["result"] {
  const { verdict, answer, assumed, missing, family, facts, read, prompt } = ruling;
  const steps = ruling.steps.map(({ text, cites, outcome }) => ({ text, cites, outcome }));
  const next = prompt && {
    fact: prompt.field.name,
    question: prompt.question,
    choices: prompt.choices,
    many: prompt.many,
  };
  return {
    verdict,
    answer,
    steps,
    assumed,
    missing,
    hits: hits.map(hitJson),
    game: book.game.id,
    family,
    facts,
    read,
    next,
  };
}

/** Any ruling as a result and a reply: the verdict, the steps with their rules, how it was read, and the way on. */
export async function rulingAnswer(hearing: Hearing): Promise<Answer> {
  const { book, ruling, question } = hearing;
  const settled = ruling.verdict !== "unknown" && ruling.verdict !== "depends";
  const hits = settled ? [] : await nearestPassages(book, ruling, question);
  const shownHits = ruling.verdict === "unknown" && !ruling.steps.length ? hits.slice(0, HITS_SHOWN) : [];
  const cited = ruling.steps.flatMap(({ cites }) => cites.flatMap((address) => book.cited(address) ?? []));
  // Where the imported book numbers its rules otherwise, a citation's number would open another rule.
  const openable = [
    ...cited.filter((section) => book.at(section.address).includes(section)),
    ...hits.map(({ section }) => section),
  ];
  return withVerdictNotes(
    hearing,
    shownHits.map(({ section }) => section),
    {
      result: rulingJson(hearing, hits),
      view: {
        ...VERDICTS[ruling.verdict],
        body: [
          ...reasoning(book, ruling),
          ...closingNotes(hearing),
          ...(shownHits.length ? [heading("Nearest passages"), ...shownHits.map(hitParagraph)] : []),
        ],
        footer: provenanceOf([...cited, ...shownHits.map(({ section }) => section)]) || book.game.name,
        controls: [...formControls(hearing), ...sectionMenu(book, "Open a rule", openable, "new")],
      },
    },
  );
}
