import { z } from "zod";
import type { Survey, TechnologyCard } from "../../adjudicator/core/technology-judge.js";
import { nameKey } from "../../base/fold.js";
import { capitalised } from "../../base/phrasing.js";
import type { Book } from "../../rules-index/library/book.js";
import type { Section } from "../../rules-index/section.js";
import { annotationsOf } from "../desk/annotations.js";
import { withHouseRules } from "../desk/verdict-notes.js";
import { type Answer, type Context, defineCommand } from "../framework/command.js";
import {
  bold,
  button,
  type Call,
  type Control,
  heading,
  line,
  MOST_CHOICES,
  type Paragraph,
  quote,
} from "../framework/view.js";
import { provenanceOf, sectionJson, sectionMenu } from "../lookup/section-text.js";
import {
  callWith,
  nameOption,
  notesOn,
  positionOptions,
  positionSuggestions,
  suggestThings,
  typedPosition,
  workbench,
} from "./position-options.js";
import { STANDING_LABELS, surveyJson } from "./standings.js";

/** A note's heading may add the card's type or the mark of a reprint, and may leave out its numeral. */
const headingKey = (title: string): string => nameKey(title.replace(/\s*(\(.*\)|Ω+| II\b)/g, ""));

function notesOnCard(book: Book, { name }: TechnologyCard): Section[] {
  const isAbout = ({ title, authority }: Section): boolean =>
    authority !== "card" && title !== null && headingKey(title) === headingKey(name);
  return book
    .descendants(null)
    .filter(isAbout)
    .flatMap((section) => [section, ...book.descendants(section)])
    .filter(({ authority, text }) => authority === "note" && text);
}

async function cardAnswer(context: Context, book: Book, card: TechnologyCard, controls: Control[]): Promise<Answer> {
  const entry = book.cited(card.address);
  const judges = await annotationsOf(context, book, entry ? [entry] : [], { for: "rules" });
  const notes = notesOnCard(book, card);
  return {
    result: {
      game: book.game.id,
      technology: { ...card, text: entry?.text ?? "" },
      notes: notes.map(sectionJson),
      ...judges.json,
    },
    view: {
      title: card.name,
      body: [
        ...(entry?.text.split("\n\n") ?? []).map((text) => line(text)),
        ...(entry ? judges.beside(entry, true) : []),
        ...judges.precedent,
        ...(notes.length ? [heading("Notes")] : []),
        ...notes.map(({ address, text }) => quote(bold(address), ` ${text}`)),
      ],
      footer: provenanceOf([...(entry ? [entry] : []), ...notes]),
      controls: [
        ...controls,
        ...judges.controls,
        ...sectionMenu(book, "Open a related entry", entry ? book.references(entry) : [], "new"),
      ],
    },
  };
}

function listing({ prospects, bar }: Survey): Paragraph[] {
  if (bar) return [line(bold(bar.text))];
  return (["free", "spending", "open", "owned"] as const).flatMap((standing) => {
    const these = prospects.filter((prospect) => prospect.standing === standing);
    const keys = [...new Set(these.map((own) => (standing === "spending" ? own.detail : own.group)))];
    const lines = keys.map((key) => {
      const names = these.filter((own) => (standing === "spending" ? own.detail : own.group) === key);
      return line(bold(`${capitalised(key)}: `), names.map(({ name }) => name).join(", "));
    });
    return these.length ? [heading(STANDING_LABELS[standing]), ...lines] : [];
  });
}

function surveyAnswer(book: Book, survey: Survey, calls: { tree: Call; research: Call }): Answer {
  const choices = survey.prospects
    .filter(({ standing }) => standing === "free" || standing === "spending")
    .slice(0, MOST_CHOICES)
    .map(({ name, detail }) => ({ label: name, value: name, description: detail || undefined }));
  const menu: Control = {
    kind: "menu",
    label: "Rule on one",
    option: "technology",
    choices,
    call: calls.research,
    opens: "new",
  };
  return {
    result: surveyJson(book.game.id, survey),
    view: {
      title: survey.faction ? `What ${survey.faction} can research` : "What can be researched",
      body: [...listing(survey), ...notesOn(survey)],
      footer: book.game.name,
      controls: [button("Show the tree", calls.tree), ...(choices.length ? [menu] : [])],
    },
  };
}

export default defineCommand({
  name: "tech",
  summary: "Show one technology, or everything that a position can research now",
  input: z.object({
    technology: nameOption.optional().describe("The technology to show; leave it out for all that can be researched"),
    ...positionOptions,
  }),
  access: "anyone",
  effect: "look-up",
  suggest: { technology: suggestThings(["technology"]), ...positionSuggestions },
  async run(input, context) {
    const { book, technology, surroundings } = await workbench(context, input.game);
    if (!input.technology) {
      const calls = { tree: callWith("tree", input, book), research: callWith("research", input, book) };
      const survey = technology.survey(typedPosition(input, surroundings), surroundings);
      return withHouseRules(context, book, survey.cites, surveyAnswer(book, survey, calls));
    }
    const { name } = technology.resolve(["technology"], input.technology);
    return cardAnswer(context, book, technology.cardOf(name), [
      button("Can I research it?", callWith("research", input, book, name), { opens: "new" }),
      button("Find a path", callWith("path", input, book, name), { opens: "new" }),
    ]);
  },
});
