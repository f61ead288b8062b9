import type { SectionKind } from "../document.js";
import { groupBy } from "../read/tally.js";
import { skippedBetween } from "./chain.js";
import { adopt, type Draft, lineage, newDraft, withText } from "./draft.js";
import { type Piece, printedText } from "./piece.js";
import { couldBeTitle, endsSentence, isTitleCase, readRunIn } from "./prose.js";
import { type Role, roleOf } from "./roles.js";

const KINDS: Partial<Record<Role, SectionKind>> = {
  glossary: "glossary",
  notes: "note",
  questions: "note",
  matter: "matter",
};

function rankOf({ head }: Draft): number {
  return head?.kind === "heading" ? head.level : Infinity;
}

/** Parts the words after a number into a title and text. `hasMore` says whether text or sub-rules follow. */
function draftRule(head: Piece, hasMore: boolean): Draft {
  const rest = head.label?.rest ?? head.text;
  const draft = newDraft({ head, number: head.numbering?.address, terms: head.terms ?? [] });
  const lead = head.lead?.slice(Math.max(head.text.length - rest.length, 0)).trim() ?? "";
  const bare = rest.replace(/[.:]$/, "");
  const isPunctuated = /[.:]["”)]*(?: \([\w.]+\))*$/.test(rest);
  const isSentence = rest.length > 120 || (!isTitleCase(rest) && rest.split(" ").length > (isPunctuated ? 3 : 14));
  const standsAlone =
    head.kind === "heading"
      ? !isSentence
      : hasMore && (couldBeTitle(rest) || (couldBeTitle(bare) && (lead.startsWith(bare) || isTitleCase(bare))));
  const runIn = readRunIn(rest, lead);
  if (rest && standsAlone) draft.title = bare;
  else if (runIn) [draft.title, draft.body] = [runIn.title, [withText(head, runIn.rest)]];
  else if (rest) draft.body = [withText(head, rest)];
  const role = draft.title && head.kind === "heading" ? roleOf(draft.title) : undefined;
  if (role === "glossary" || role === "matter") draft.kind = role;
  else if (head.terms) draft.kind = "glossary";
  return draft;
}

/** For each series, the series that began before it and go on after it starts: its numbers sit inside theirs. */
function findHosts(numbered: Piece[]): (series: string, host: string) => boolean {
  const bySeries = groupBy(numbered.entries(), ([, piece]) => piece.numbering?.series);
  return (series, host) => {
    const [inner = [], outer = []] = [bySeries.get(series), bySeries.get(host)];
    const start = inner[0]?.[0] ?? 0;
    return (outer[0]?.[0] ?? 0) < start && (start < (outer.at(-1)?.[0] ?? 0) || (outer.length === 1 && start === 1));
  };
}

function sortDisplaced(parent: Draft): void {
  const partsOf = ({ head }: Draft) => (head?.numbering?.repeated ? undefined : head?.numbering && head.label?.parts);
  const numbered = parent.children.filter((child) => partsOf(child));
  const series = numbered[0]?.head?.numbering?.series;
  const movable = new Set(numbered.filter(({ head }) => head?.numbering?.series === series));
  const inOrder = [...movable].sort((a, b) => {
    const [first = [], second = []] = [partsOf(a), partsOf(b)];
    return Number(skippedBetween(second, first) !== null) - Number(skippedBetween(first, second) !== null);
  });
  let next = 0;
  parent.children = parent.children.map((child) => (movable.has(child) ? (inOrder[next++] as Draft) : child));
}

/** Arranges pieces into sections beneath a root, which holds whatever comes before the first of them. */
export function buildTree(pieces: Piece[]): Draft {
  const root = newDraft({});
  const numbered = pieces.filter(({ numbering }) => numbering);
  const sitsInside = findHosts(numbered);
  const rules = new Map<Piece | null | undefined, Draft>();
  for (const [at, piece] of pieces.entries()) {
    const after = pieces[at + 1];
    if (!piece.numbering) continue;
    const isContinued = after?.mayContinue && !after.numbering;
    const isSibling = after?.numbering && after.numbering.parent === piece.numbering.parent;
    const isPeer = isSibling && piece.label?.parts.length === 1 && piece.numbering.parent !== null;
    const hasMore = after && !isContinued && (after.numbering?.parent === piece || !after.numbering);
    rules.set(
      piece,
      draftRule(
        piece,
        Boolean(hasMore) || (!isPeer && isTitleCase(piece.label?.rest ?? "") && !endsSentence(piece.text)),
      ),
    );
  }

  const hostOfRule = (piece: Piece, current: Draft): Draft => {
    const series = piece.numbering?.series ?? "";
    const rank = piece.kind === "heading" ? piece.level : Infinity;
    const line = lineage(current);
    const sibling = line.findLastIndex(({ head }) => head?.numbering?.series === series);
    const host = line.slice(sibling + 1).find(({ head, body, children }) => {
      if (!head || head.file !== piece.file) return false;
      if (head.numbering) return sitsInside(series, head.numbering.series);
      if (head.role && head.role !== "glossary" && !piece.numbering?.repeated) return false;
      const isGroup = body.length === 0 && children.length === 0;
      return head.kind === "heading" && (sibling >= 0 || ((!head.guessed || isGroup) && head.level < rank));
    });
    return host ?? root;
  };

  const hostOfHeading = (piece: Piece, current: Draft, nextRule: Piece | undefined): Draft => {
    const stillOpen = new Set<Draft | undefined>();
    for (let above = nextRule?.numbering?.parent; above; above = above.numbering?.parent) {
      stillOpen.add(rules.get(above));
    }
    const line = lineage(current);
    const topic = piece.role === "notes" ? line.findLast(({ number, title }) => number && title) : undefined;
    const isAbove = (draft: Draft): boolean => rankOf(draft) < piece.level && draft.head?.file === piece.file;
    return line.find((draft) => stillOpen.has(draft) || isAbove(draft)) ?? (piece.guessed ? topic : undefined) ?? root;
  };

  let current = root;
  let rulesSeen = 0;
  for (const piece of pieces) {
    const rule = rules.get(piece);
    const awaitsTitle = current.number && !current.title && current.body.length === 0;
    if (rule) {
      rulesSeen++;
      const parent = rules.get(piece.numbering?.parent) ?? hostOfRule(piece, current);
      current = adopt(lineage(parent).includes(rule) ? root : parent, rule);
      if (parent.kind === "glossary" && rule.title && parent.number) rule.kind = "glossary";
    } else if (awaitsTitle && (piece.kind === "heading" || (couldBeTitle(piece.text) && isTitleCase(piece.text)))) {
      current.title = printedText(piece);
    } else if (piece.kind === "heading") {
      const parent = hostOfHeading(piece, current, numbered[rulesSeen]);
      const kind =
        (piece.role && KINDS[piece.role]) ?? (piece.isNote ? "note" : piece.terms ? "glossary" : parent.kind);
      const title = printedText(piece).replace(/:$/, "") || null;
      current = adopt(parent, newDraft({ head: piece, title, kind, terms: piece.terms ?? [] }));
    } else current.body.push(piece);
  }
  const disordered = numbered.filter(({ numbering }) => numbering?.displaced);
  const above = disordered.flatMap((piece) => lineage(rules.get(piece) as Draft).slice(1));
  for (const parent of new Set(above)) sortDisplaced(parent);
  return root;
}
