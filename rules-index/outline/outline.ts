import type { ParsedDocument, ParsedSection } from "../document.js";
import { checkCount, LIMITS } from "../limits.js";
import { commonest } from "../read/tally.js";
import { addTerms, assignAddresses } from "./addresses.js";
import { mendBrokenNumbers } from "./broken-numbers.js";
import { disregardChangeLogs } from "./change-log.js";
import { dropContents } from "./contents.js";
import { dropDottedContents } from "./dotted-contents.js";
import { type Draft, descendants, textOf, withText } from "./draft.js";
import { applyPrefix, findEdition, findTitle, reclaimFromMatter, settleFront, wholeTitle } from "./front.js";
import { findGaps } from "./gaps.js";
import { joinHangingLabels } from "./hanging-labels.js";
import { dropCaptions, findHeadings, findNotes } from "./headings.js";
import { learnHouseStyle } from "./house-style.js";
import { liftLinkLists } from "./links.js";
import { numberPieces } from "./numbering.js";
import { joinPages, type NamedFile } from "./pages.js";
import { dividePassages } from "./passages.js";
import type { LeftOut, Piece } from "./piece.js";
import { disregardQuotedNumbers } from "./quoted-numbers.js";
import { resolveReferences } from "./references.js";
import { splitAtLabels } from "./splitting.js";
import { buildTree } from "./tree.js";
import { restoreHeadings } from "./unheaded/restore-headings.js";

/** An excerpt's first rule follows its title and introduction, so a line between them heads nothing. */
function demoteSubtitles(pieces: Piece[]): void {
  const firstRule = pieces.findIndex(({ numbering }) => numbering);
  for (const piece of pieces.slice(1, Math.max(firstRule, 1))) if (piece.guessed) piece.kind = "paragraph";
}

/** In a pasted list, the paragraph beneath item 9 can carry a copy of the next item's number. */
function dropStrayNumbers(pieces: Piece[], leftOut: LeftOut): void {
  for (const [at, piece] of pieces.entries()) {
    const [before, after] = [pieces[at - 1], pieces[at + 1]];
    const isCopy = before?.numbering && after?.numbering && after.label?.number === piece.label?.number;
    if (!isCopy || piece.numbering || !piece.label?.rest || piece.level <= after.level) continue;
    leftOut.push({ reason: "stray list number", text: piece.label.number });
    pieces[at] = withText(piece, piece.label.rest);
  }
}

/** Turns the blocks of a document's files into its sections. */
export function outline(files: NamedFile[], prefix?: string): ParsedDocument {
  const leftOut: LeftOut = files.flatMap((file) => file.leftOut);
  const warnings = files.flatMap((file) => file.warnings);
  const whole = joinPages(files, leftOut);
  learnHouseStyle(whole);
  const mended = joinHangingLabels(dropDottedContents(liftLinkLists(whole, leftOut), leftOut), warnings);
  const listless = dropContents(mended, leftOut);
  mendBrokenNumbers(listless, leftOut);
  disregardChangeLogs(listless);
  disregardQuotedNumbers(listless);
  const printed = splitAtLabels(listless);
  findHeadings(printed);
  findNotes(printed);
  const pieces = restoreHeadings(printed, warnings);
  numberPieces(pieces, prefix !== undefined);
  const labelWords = new Set(pieces.flatMap(({ numbering, label }) => (numbering && label?.word) || []));
  for (const text of labelWords) leftOut.push({ reason: "word before a number", text });
  dropCaptions(pieces);
  if (prefix) demoteSubtitles(pieces);
  dropStrayNumbers(pieces, leftOut);

  const title = findTitle(pieces);
  const root = buildTree(pieces);
  if (prefix) applyPrefix(root, prefix, title);
  if (!root.children[0]?.number || root.body.length > 0) settleFront(root, title, leftOut);
  const repeats = descendants(root).filter(({ head }) => head?.numbering?.repeated);
  for (const draft of repeats) draft.number = undefined;
  reclaimFromMatter(root);
  dividePassages(root, leftOut);

  const drafts = descendants(root);
  checkCount("This document", drafts.length, LIMITS.sections, "sections");
  addTerms(drafts);
  const addresses = assignAddresses(drafts);
  const texts = new Map(drafts.map((draft) => [draft, textOf(draft.body)]));
  const references = resolveReferences(texts, addresses, prefix);
  const positions = new Map<Draft | null, number>(drafts.map((draft, at) => [draft, at]));
  const addressOf = (draft: Draft): string => addresses.get(draft) ?? "";
  const sections = drafts.map(
    (draft): ParsedSection => ({
      address: addressOf(draft),
      numbered: draft.number !== undefined,
      parent: positions.get(draft.parent) ?? null,
      title: draft.title,
      text: texts.get(draft) ?? "",
      kind: draft.kind,
      terms: draft.terms,
      references: [...(references.from.get(draft) ?? [])].map(addressOf),
      page: (draft.head ?? draft.body[0])?.page ?? null,
    }),
  );
  return {
    title:
      wholeTitle(title, pieces[1]) ??
      commonest(
        files.flatMap((file) => file.title ?? []),
        (each) => each,
      ) ??
      null,
    edition: findEdition(whole),
    sections,
    report: {
      gaps: findGaps([root, ...drafts]),
      repeats: [...new Set(repeats.map(({ head }) => head?.numbering?.address ?? ""))],
      deadReferences: references.dead,
      leftOut,
      warnings,
    },
  };
}
