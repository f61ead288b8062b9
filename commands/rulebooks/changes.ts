import { z } from "zod";
import { Failure } from "../../base/failure.js";
import { counted, shortened } from "../../base/phrasing.js";
import type { Changes, Pair } from "../../rules-index/editions/compare.js";
import { addressKey, enclosingKeys } from "../../rules-index/library/address.js";
import { LABEL_BREAK } from "../../rules-index/library/resolve.js";
import type { Section } from "../../rules-index/section.js";
import { editionBefore, editionInUse } from "../../rules-index/store/editions.js";
import { defineCommand } from "../framework/command.js";
import { bold, heading, line, type Paragraph } from "../framework/view.js";
import { gameOption, suggestGames } from "../game-in-play.js";
import { nameOf, sectionJson, suggestRefs } from "../lookup/section-text.js";
import { changeSummary } from "./change-text.js";
import {
  documentOption,
  editionOption,
  requireDocument,
  requireEdition,
  suggestDocuments,
  suggestEditions,
} from "./options.js";
import { wordChangeSpans, wordChanges } from "./word-changes.js";

function narrowed(changes: Changes, ref: string): Changes {
  const key = addressKey((ref.split(LABEL_BREAK)[0] ?? "").replace(/^\p{L}{2,}\s+(?=\d)/u, ""));
  const within = ({ address, title }: Section): boolean =>
    addressKey(title ?? "") === key || [addressKey(address), ...enclosingKeys(addressKey(address))].includes(key);
  const touches = ({ before, after }: Pair): boolean => within(before) || within(after);
  return {
    added: changes.added.filter(within),
    removed: changes.removed.filter(within),
    reworded: changes.reworded.filter(touches),
    moved: changes.moved.filter(touches),
  };
}

function wholeRule(section: Section): Paragraph {
  return line(bold(nameOf(section)), ` ${shortened(section.text, 300)}`);
}

function rewording(pair: Pair): Paragraph {
  const { before, after } = pair;
  const from = before.address === after.address ? " " : ` (was ${before.address}) `;
  return line(bold(nameOf(after)), from, ...wordChangeSpans(wordChanges(pair)));
}

/** A rule that moved with its parent is counted with the parent, and neighbours that moved together are one line. */
function moves({ moved, reworded }: Changes): Paragraph[] {
  const travelling = new Set<number | null>(
    [...moved, ...reworded].flatMap(({ before, after }) => (before.address === after.address ? [] : after.id)),
  );
  const runs: [Pair, ...Pair[]][] = [];
  for (const pair of moved.filter(({ after }) => !travelling.has(after.parentId))) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const neighbours = last?.after.parentId === pair.after.parentId && last.before.parentId === pair.before.parentId;
    if (run && neighbours && pair.after.id - last.after.id === pair.before.id - last.before.id) run.push(pair);
    else runs.push([pair]);
  }
  return runs.map((run) => {
    const [first, last = first] = [run[0], run.at(-1)];
    if (run.length === 1) return line(`${first.before.address} → `, bold(nameOf(first.after)));
    return line(
      `${first.before.address} to ${last.before.address} → `,
      bold(`${first.after.address} to ${last.after.address}`),
      ` (${counted(run.length, "rule")})`,
    );
  });
}

function under(title: string, paragraphs: Paragraph[]): Paragraph[] {
  return paragraphs.length ? [heading(title), ...paragraphs] : [];
}

function pairJson({ before, after }: Pair): Record<string, unknown> {
  return { from: before.address, to: after.address, title: after.title };
}

export default defineCommand({
  name: "changes",
  summary: "Show what a new edition of a rulebook added, removed, reworded and moved",
  input: z.object({
    ref: z.string().trim().min(1).max(300).optional().describe("Only this rule and those beneath it"),
    game: gameOption,
    document: documentOption,
    from: editionOption.describe("The older edition, if not the one before"),
    to: editionOption.describe("The newer edition, if not the one in use"),
  }),
  access: "anyone",
  effect: "look-up",
  suggest: {
    ref: suggestRefs,
    game: suggestGames,
    document: suggestDocuments,
    from: suggestEditions,
    to: suggestEditions,
  },
  async run({ ref, game, document, from: typedFrom, to: typedTo }, context) {
    const lack = "There is only one edition here, so nothing to compare. Import or upload a newer one first.";
    const history = requireDocument(context, { game, document }, ({ length }) => length > 1, lack);
    const inUse = editionInUse(history);
    // A server that is pinned to the oldest edition wants to know what it is missing.
    const usual = inUse && editionBefore(history, inUse) ? inUse : history.at(-1);
    const to = typedTo ? requireEdition(history, typedTo) : usual;
    const from = typedFrom ? requireEdition(history, typedFrom) : to && editionBefore(history, to);
    if (!from || !to)
      throw new Failure("not-found", "No edition comes before that one. Name one to compare with in the from option.");
    const all = await context.app.library.history.changes(from, to);
    const changes = ref ? narrowed(all, ref) : all;
    return {
      result: {
        ...{ game: to.game, document: to.name, from: from.label, to: to.label },
        added: changes.added.map(sectionJson),
        removed: changes.removed.map(sectionJson),
        reworded: changes.reworded.map((pair) => ({ ...pairJson(pair), words: wordChanges(pair) })),
        moved: changes.moved.map(pairJson),
      },
      view: {
        title: `Changes to ${ref ? shortened(ref, 60) : to.title}`,
        body: [
          line(`From ${from.label} to ${to.label}: ${changeSummary(changes)}.`),
          ...under("Added", changes.added.map(wholeRule)),
          ...under("Removed", changes.removed.map(wholeRule)),
          ...under("Reworded", changes.reworded.map(rewording)),
          ...under("Only moved, with all beneath them", moves(changes)),
        ],
        footer: `${to.title} (${from.label} → ${to.label})`,
      },
    };
  },
});
