import { z } from "zod";
import type { Judge } from "../../adjudicator/core/judge.js";
import type { Surroundings } from "../../adjudicator/core/surroundings.js";
import type { Described, TechnologyJudge, ThingKind, TypedPosition } from "../../adjudicator/core/technology-judge.js";
import { judgeOf } from "../../adjudicator/games.js";
import { Failure } from "../../base/failure.js";
import type { Book } from "../../rules-index/library/book.js";
import { completeList, namesIn } from "../desk/name-lists.js";
import type { Context, Suggest } from "../framework/command.js";
import { bold, type Call, call, MOST_CHOICES, type Paragraph, small } from "../framework/view.js";
import { bookInPlay, gameInPlay, gameOption, suggestGames, surroundingsOf } from "../game-in-play.js";

export const nameOption = z.string().trim().min(1).max(200);
const listOption = z.string().trim().max(2000).optional();

export const positionOptions = {
  faction: z.string().trim().max(200).optional().describe("The player's faction; at a table, yours if left out"),
  owns: listOption.describe("Technologies owned, parted by commas; starting ones are added"),
  only: z.boolean().optional().describe("True if owns is the whole list, with no starting technologies"),
  planets: listOption.describe("Planets, or the colors of their specialties, parted by commas"),
  exhausted: listOption.describe("Those of the planets and cards that are exhausted"),
  effects: listOption.describe("Relics, laws, an unlocked commander or breakthrough, parted by commas"),
  game: gameOption,
};

type PositionInput = z.output<z.ZodObject<typeof positionOptions>>;

export function typedPosition(input: PositionInput, { table }: Surroundings): TypedPosition {
  const { faction, owns, only, planets, exhausted, effects } = input;
  const names = (list?: string): string[] | undefined => (namesIn(list).length ? namesIn(list) : undefined);
  const lists = { owns: names(owns), planets: names(planets), exhausted: names(exhausted), effects: names(effects) };
  const replacesSeat = (table && Object.values(lists).some(Boolean)) || undefined;
  return { faction: faction || undefined, only: only || undefined, ...lists, replacesSeat };
}

/** Another of these commands, for the same position. */
export function callWith(command: string, input: PositionInput, book: Book, technology?: string): Call {
  const { faction, owns, only, planets, exhausted, effects } = input;
  return call(command, { technology, faction, owns, only, planets, exhausted, effects, game: book.game.id });
}

interface Workbench {
  book: Book;
  judge: Judge;
  technology: TechnologyJudge;
  surroundings: Surroundings;
}

export async function workbench(context: Context, game: string | undefined): Promise<Workbench> {
  const book = await bookInPlay(context, game);
  const judge = await judgeOf(book.game.id);
  if (!judge?.technology) {
    throw new Failure(
      "not-found",
      `I know of no technology tree for ${book.game.name}. Name another game, or use /ask.`,
    );
  }
  return { book, judge, technology: judge.technology, surroundings: surroundingsOf(context, book.game) };
}

export function notesOn({ read, assumed }: Described): Paragraph[] {
  return [
    ...(read.length ? [small(bold("Read as: "), read.join("; "))] : []),
    ...(assumed.length ? [small(bold("Assumed: "), assumed.join(" "))] : []),
  ];
}

export function suggestThings(kinds: readonly ThingKind[], several = false): Suggest {
  return async (typed, context, options) => {
    const game = gameInPlay(context, options.game);
    const technology = (await judgeOf(game.id))?.technology;
    const complete = (last: string): string[] => technology?.suggest(kinds, last, surroundingsOf(context, game)) ?? [];
    return several ? completeList(typed, complete) : complete(typed).map((name) => ({ label: name, value: name }));
  };
}

/** What has been listed in the other options comes first, since only that can be exhausted. */
const suggestExhausted: Suggest = async (typed, context, options) => {
  const technology = (await judgeOf(gameInPlay(context, options.game).id))?.technology;
  if (!technology) return [];
  const kinds = ["planet", "technology", "effect"] as const;
  const held = [options.planets, options.owns, options.effects]
    .flatMap((list) => namesIn(typeof list === "string" ? list : ""))
    .flatMap((name) => technology.suggest(kinds, name).slice(0, 1));
  return completeList(typed, (last) => {
    const matching = technology.suggest(kinds, last);
    const first = held.filter((name) => !last || matching.includes(name));
    return [...new Set([...first, ...matching])].filter((name) => technology.canExhaust(name)).slice(0, MOST_CHOICES);
  });
};

export const positionSuggestions = {
  faction: suggestThings(["faction"]),
  owns: suggestThings(["technology"], true),
  planets: suggestThings(["planet"], true),
  exhausted: suggestExhausted,
  effects: suggestThings(["effect"], true),
  game: suggestGames,
};
