import { z } from "zod";
import { adjudicate, describeFacts, promptFor } from "../../adjudicator/core/adjudicate.js";
import type { Family } from "../../adjudicator/core/family.js";
import { formOf, parseFacts } from "../../adjudicator/core/form.js";
import { judgeOf } from "../../adjudicator/games.js";
import { Failure } from "../../base/failure.js";
import { foldedWords, nameKey } from "../../base/fold.js";
import { listed, shortened } from "../../base/phrasing.js";
import type { Game } from "../../rules-index/library/book.js";
import { LABEL_BREAK } from "../../rules-index/library/resolve.js";
import { type Answer, defineCommand } from "../framework/command.js";
import { internal } from "../framework/options.js";
import { bold, button, call, line, type Menu, MOST_CHOICES, small } from "../framework/view.js";
import { bookInPlay, gameInPlay, gameOption, suggestGames, surroundingsOf } from "../game-in-play.js";
import { EVERY_FACT, type FormState, formCall, fullMenu, promptControls } from "./form-controls.js";
import { rulingAnswer } from "./ruling-answer.js";
import { readFacts } from "./written-facts.js";

function familiesMatching(families: readonly Family[], typed: string): Family[] {
  const key = nameKey(typed.split(LABEL_BREAK)[0] ?? "");
  const exact = families.filter(({ id, title }) => nameKey(id) === key || nameKey(title) === key);
  const words = foldedWords(typed);
  return exact.length
    ? exact
    : families.filter(({ id, title }) => words.every((word) => nameKey(id + title).includes(word)));
}

function chooseFamily(game: Game, families: readonly Family[]): Answer {
  const choices = families.map(({ id, title }) => ({ label: title, value: id }));
  const menu: Menu = {
    kind: "menu",
    label: "Choose a question",
    option: "family",
    choices,
    call: call("check", { game: game.id }),
  };
  const described = families.map((family) => ({
    id: family.id,
    title: family.title,
    facts: [...formOf(family).values()].map(({ name, question, kind, values }) => ({ name, question, kind, values })),
  }));
  return {
    result: { families: described },
    view: {
      title: game.name,
      body: [line("Choose what to check. I ask only for the facts that can change the outcome.")],
      controls: [menu],
    },
  };
}

function chooseFact(state: FormState): Answer {
  const { family, facts } = state;
  return {
    result: { family: family.id, facts },
    view: {
      title: family.title,
      body: [line(bold("Which fact?")), small(describeFacts(family, facts).join("; "))],
      controls: [fullMenu(state)],
    },
  };
}

function correctFact(state: FormState, fact: string): Answer {
  if (fact === EVERY_FACT) return chooseFact(state);
  const field = formOf(state.family).get(fact);
  if (!field) throw new Failure("usage", `"${shortened(fact, 40)}" is not a fact of ${state.family.id}.`);
  const prompt = promptFor(field);
  const { [fact]: _, ...others } = state.facts;
  return {
    result: {
      family: state.family.id,
      facts: state.facts,
      next: { fact, question: prompt.question, choices: prompt.choices },
    },
    view: {
      title: state.family.title,
      body: [line(bold(prompt.question)), small(describeFacts(state.family, state.facts).join("; "))],
      controls: [...promptControls(state, prompt), button("Leave it out", formCall({ ...state, facts: others }))],
    },
  };
}

export default defineCommand({
  name: "check",
  summary: "Get a ruling by answering a few questions, without typing",
  input: z.object({
    family: z.string().trim().max(200).optional().describe("The kind of question"),
    facts: z
      .union([z.string().max(3000), z.record(z.string(), z.unknown())])
      .optional()
      .describe("Facts that you already know, as name=value; name=value"),
    assume: z
      .boolean()
      .default(false)
      .describe("Assume the usual where a fact has one (no keyword, readied) instead of asking"),
    game: gameOption,
    fact: internal(z.string().max(100).optional()),
    value: internal(z.string().max(3000).optional()),
  }),
  access: "anyone",
  effect: "look-up",
  repeatable: true,
  suggest: {
    game: suggestGames,
    family: async (typed, context, options) =>
      familiesMatching((await judgeOf(gameInPlay(context, options.game).id))?.families ?? [], typed)
        .slice(0, MOST_CHOICES)
        .map(({ id, title }) => ({ label: shortened(id + LABEL_BREAK + title, 100), value: id })),
  },
  async run({ family: typed = "", facts: written = {}, assume, game, fact, value }, context) {
    const book = await bookInPlay(context, game);
    const judge = await judgeOf(book.game.id);
    if (!judge)
      throw new Failure(
        "not-found",
        `I can look up the rules of ${book.game.name}, but not rule on them. Try /search.`,
      );
    const [family, ...others] = familiesMatching(judge.families, typed);
    if (!family) {
      const ids = listed(
        judge.families.map(({ id }) => id),
        "or",
      );
      throw new Failure(
        "not-found",
        `${book.game.name} has no kind of question called "${shortened(typed, 60)}". Choose ${ids}.`,
      );
    }
    if (others.length) return chooseFamily(book.game, [family, ...others]);
    const given = parseFacts(family, typeof written === "string" ? readFacts(written) : written);
    if (fact !== undefined && value === undefined)
      return correctFact({ game: book.game.id, family, facts: given, assume }, fact);
    const facts = fact === undefined ? given : { ...given, ...parseFacts(family, { [fact]: value }) };
    const ruling = adjudicate(family, { facts, askAll: !assume, surroundings: surroundingsOf(context, book.game) });
    return rulingAnswer({ context, book, judge, ruling, assume });
  },
});
