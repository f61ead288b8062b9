import { z } from "zod";
import { Failure } from "../../base/failure.js";
import { nameKey } from "../../base/fold.js";
import { listed, shortened } from "../../base/phrasing.js";
import { LABEL_BREAK } from "../../rules-index/library/resolve.js";
import { type Edition, EVERYONE } from "../../rules-index/store/editions.js";
import type { Context, Suggest } from "../framework/command.js";
import { MOST_CHOICES } from "../framework/view.js";
import { gameInPlay } from "../game-in-play.js";

const text = (most: number): z.ZodString => z.string().trim().min(1).max(most);

/** What `import` and `rulebook add` both take. */
export const shelvingOptions = {
  game: text(100).describe("The game that it belongs to; a new name makes a new game"),
  edition: text(80).optional().describe("A label for this edition, if not the date that it prints"),
  document: text(60).optional().describe("The document that this is an edition of, or a new name to keep it apart"),
  prefix: text(20).optional().describe("For an excerpt: with 90, its item 12 is rule 90.12"),
};

export const documentOption = text(200).optional().describe("Which document, if there are several");
export const editionOption = text(200).optional();

export type History = [Edition, ...Edition[]];

function historiesIn({ app, caller }: Context, game: string | undefined): History[] {
  return app.library.history.documents(caller.serverId, game) as History[];
}

/** The named game's documents; with none named, those of the game in play, or else of all games. */
function candidates(context: Context, game: unknown, wanted: (history: History) => boolean): History[] {
  const inPlay = historiesIn(context, gameInPlay(context, game).id).filter(wanted);
  return game || inPlay.length ? inPlay : historiesIn(context, undefined).filter(wanted);
}

function isCalled(history: History, typed: string): boolean {
  const key = nameKey(typed.split(LABEL_BREAK)[0] ?? "");
  return history.some(({ name, title }) => nameKey(name) === key || nameKey(title) === key);
}

/** Whether the caller may change or remove this edition. */
export function mayManage({ caller }: Context, { owner }: Edition): boolean {
  return owner === caller.serverId || (caller.operator && owner === EVERYONE);
}

/** The one document meant, among those that `suits` the command. `lack` says what to do where there is none. */
export function requireDocument(
  context: Context,
  { game, document }: { game?: unknown; document?: unknown },
  suits: (history: History) => boolean,
  lack: string,
): History {
  const named = typeof document === "string" && document ? document : undefined;
  const [history, ...others] = candidates(context, game, (found) => suits(found) && (!named || isCalled(found, named)));
  if (!history)
    throw new Failure("not-found", named ? `No document called "${shortened(named, 60)}" fits. ${lack}` : lack);
  if (!others.length) return history;
  const names = [history, ...others].slice(0, 10).map(([{ name, game }]) => `${name} (${game})`);
  throw new Failure("ambiguous", `Say which with the document and game options: ${listed(names, "or")}.`);
}

export function requireEdition(editions: readonly Edition[], typed: string): Edition {
  const exact = editions.filter(({ label }) => nameKey(label) === nameKey(typed));
  const partial = editions.filter(({ label }) => nameKey(label).includes(nameKey(typed)));
  const edition = exact.at(-1) ?? (partial.length === 1 ? partial[0] : undefined);
  if (edition) return edition;
  const labels = listed(
    editions.map(({ label }) => `"${label}"`),
    "or",
  );
  throw new Failure("not-found", `There is no edition "${shortened(typed, 60)}". Choose ${labels}.`);
}

export const suggestDocuments: Suggest = (typed, context, { game }) =>
  historiesIn(context, game ? context.app.library.gameToFill(String(game), context.caller.serverId).id : undefined)
    .map(([{ name, title, game: id }]) => ({
      label: shortened([name, ...(title === name ? [] : [title]), id].join(LABEL_BREAK), 100),
      value: name,
    }))
    .filter(({ label }) => nameKey(label).includes(nameKey(typed)))
    .slice(0, MOST_CHOICES);

export const suggestEditions: Suggest = (typed, context, { game, document }) => {
  const histories = candidates(context, game, (history) => !document || isCalled(history, String(document)));
  const labels = new Set(
    histories
      .flat()
      .reverse()
      .map(({ label }) => label),
  );
  return [...labels]
    .filter((label) => nameKey(label).includes(nameKey(typed)))
    .slice(0, MOST_CHOICES)
    .map((label) => ({ label, value: label }));
};
