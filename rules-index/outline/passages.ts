import { adopt, type Draft, descendants, newDraft, textOf, withText } from "./draft.js";
import { toLetters } from "./numerals.js";
import { type LeftOut, type Piece, printedText } from "./piece.js";
import { isCapitals, readRunIn } from "./prose.js";
import { roleOf } from "./roles.js";
import { keyPhrases } from "./unheaded/key-phrases.js";

/** Search treats a section as one passage, so a longer one is divided where the book's own layout allows. */
const LONG_ENOUGH_FOR_RUN_INS = 2000;
const LONGEST_PASSAGE = 4000;
const LONGEST_RULE = 8000;
const FEWEST_PARAGRAPHS = 8;

function sizeOf(body: Piece[]): number {
  return body.reduce((sum, piece) => sum + printedText(piece).length + 1, 0);
}

/** Moves the body, from each piece that `open` makes a section of, into sections ahead of the other children. */
function divide(draft: Draft, open: (piece: Piece) => Draft | null): void {
  const { body, children } = draft;
  [draft.body, draft.children] = [[], []];
  let current = draft;
  for (const piece of body) {
    const opened = open(piece);
    if (opened) current = adopt(opened.parent ?? draft, opened);
    else current.body.push(piece);
  }
  draft.children = draft.children.concat(children);
}

type NoteCounts = Map<Draft, number>;

function newNote(owner: Draft, head: Piece, text: string, counts: NoteCounts): Draft {
  counts.set(owner, (counts.get(owner) ?? 0) + 1);
  const place = { owner, suffix: `note ${counts.get(owner)}` };
  return newDraft({ head, kind: "note", body: [withText(head, text)], place });
}

function divideNotes(draft: Draft, owner: Draft, counts: NoteCounts): void {
  const isItem = ({ kind, label }: Piece): boolean => kind === "item" || Boolean(label?.marks);
  const hasItems = draft.body.some(isItem);
  const open: { level: number; note: Draft }[] = [];
  divide(draft, (piece) => {
    if (!piece.isNote || (hasItems ? !isItem(piece) : piece.kind !== "paragraph" || piece.mayContinue)) return null;
    const text = hasItems && !piece.marker ? (piece.label?.rest ?? piece.text) : piece.text;
    while ((open.at(-1)?.level ?? -1) >= piece.level) open.pop();
    const above = open.at(-1)?.note;
    let note: Draft;
    if (above?.place) {
      const nth = above.children.length + 1;
      const suffix = above.place.suffix + (open.length % 2 ? toLetters(nth) : nth);
      note = newDraft({ head: piece, kind: "note", body: [withText(piece, text)], parent: above });
      note.place = { owner, suffix };
    } else note = newNote(owner, piece, text, counts);
    open.push({ level: piece.level, note });
    return note;
  });
}

/** Notes belong to the topic itself, and the bare heading "Notes" names nothing. */
function dissolveNotesHeadings(parent: Draft, leftOut: LeftOut): void {
  parent.children = parent.children.flatMap((child) => {
    if (child.head?.role !== "notes" || child.body.length > 0) return [child];
    leftOut.push({ reason: "heading of a list of notes", text: child.title ?? "" });
    for (const note of child.children) note.parent = parent;
    return child.children;
  });
}

const QUESTION = /^(?:Q|Question|Frage|F)\s?\d*[:.]\s/;

function divideAtRunIns(draft: Draft): void {
  const takesAny = roleOf(draft.title ?? "") === "glossary";
  if (draft.kind === "matter" || (draft.number && !takesAny)) return;
  const isLong = sizeOf(draft.body) > LONG_ENOUGH_FOR_RUN_INS;
  divide(draft, (piece) => {
    if (piece.kind === "table" || piece.mayContinue || piece.label?.marks || (piece.kind !== "paragraph" && !takesAny))
      return null;
    const runIn = readRunIn(piece.text, piece.lead);
    if (!runIn || !(takesAny || (isLong && piece.lead) || (isCapitals(runIn.title) && runIn.title.length > 3))) {
      return null;
    }
    return newDraft({ head: piece, title: runIn.title, kind: draft.kind, body: [withText(piece, runIn.rest)] });
  });
}

function divideByLength(draft: Draft): void {
  if (sizeOf(draft.body) <= (draft.number ? LONGEST_RULE : LONGEST_PASSAGE)) return;
  const isItem = ({ label, level }: Piece): boolean =>
    Boolean(label?.marks) && /^\d+$/.test(label?.number ?? "") && level === 0;
  const items = draft.body.filter(isItem);
  if (items.length > 2 && items.every(({ label }, at) => Number(label?.number) === at + 1)) {
    divide(draft, (piece) => {
      const place = { owner: draft, suffix: `item ${piece.label?.number}` };
      return isItem(piece) ? newDraft({ kind: draft.kind, body: [piece], place }) : null;
    });
    return;
  }
  let size = 0;
  let part = 1;
  divide(draft, (piece) => {
    const isBreak = piece.kind !== "item" && !piece.label?.marks && !piece.mayContinue && size > LONGEST_PASSAGE / 2;
    const opens = size > 0 && (isBreak || size + piece.text.length > LONGEST_PASSAGE);
    size = (opens ? 0 : size) + sizeOf([piece]);
    if (!opens) return null;
    return newDraft({ kind: draft.kind, body: [piece], place: { owner: draft, suffix: `part ${++part}` } });
  });
}

/** In a text with no outline at all, each paragraph is a section, with the list that follows it. */
function divideIntoParagraphs(draft: Draft): void {
  const opens = ({ kind, label, mayContinue }: Piece): boolean => kind === "paragraph" && !label?.marks && !mayContinue;
  if (draft.body.filter(opens).length < FEWEST_PARAGRAPHS) return;
  let nth = 0;
  divide(draft, (piece) => {
    if (!opens(piece) || (++nth === 1 && !draft.title)) return null;
    const place = draft.title ? { owner: draft, suffix: `paragraph ${nth}` } : undefined;
    return newDraft({ kind: draft.kind, body: [piece], place });
  });
  const phrases = keyPhrases(draft.children.map(({ body }) => textOf(body)));
  for (const [at, child] of draft.children.entries()) child.terms = phrases[at] ?? [];
}

/** Makes sections of notes, questions, run-in headings and the parts of a very long text. */
export function dividePassages(root: Draft, leftOut: LeftOut): void {
  const counts: NoteCounts = new Map();
  for (const draft of descendants(root)) {
    const owner = draft.head?.role === "notes" && draft.parent?.parent ? draft.parent : draft;
    if (draft.body.some(({ isNote }) => isNote)) divideNotes(draft, owner, counts);
    else if (draft.body.filter(({ text }) => QUESTION.test(text)).length > (draft.kind === "note" ? 0 : 1)) {
      divide(draft, (piece) => (QUESTION.test(piece.text) ? newNote(draft, piece, printedText(piece), counts) : null));
    } else divideAtRunIns(draft);
  }
  const [only, second] = descendants(root);
  if (only && !second) divideIntoParagraphs(only);
  for (const draft of descendants(root)) {
    dissolveNotesHeadings(draft, leftOut);
    divideByLength(draft);
  }
}
