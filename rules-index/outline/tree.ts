import { grouped } from "../../base/grouped.js";
import type { SectionKind } from "../document.js";
import { skippedBetween } from "./chain.js";
import { adopt, type Draft, lineage, newDraft, withText } from "./draft.js";
import { type Piece, printedText } from "./piece.js";
import { couldBeTitle, endsSentence, isTitleCase, looksLikeTitle, readRunIn } from "./prose.js";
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

/** Parts the words after a number into a title and text. `isFollowed` says whether text or sub-rules follow. */
function draftRule(head: Piece, isFollowed: boolean): Draft {
  const rest = head.label?.rest ?? head.text;
  const draft = newDraft({ head, number: head.numbering?.address, terms: head.terms ?? [] });
  const lead = head.lead?.slice(Math.max(head.text.length - rest.length, 0)).trim() ?? "";
  const bare = rest.replace(/[.:]$/, "");
  const isPunctuated = /[.:]["”)]*(?: \([\w.]+\))*$/.test(rest);
  const isSentence = rest.length > 120 || (!isTitleCase(rest) && rest.split(" ").length > (isPunctuated ? 3 : 14));
  const standsAlone =
    head.kind === "heading"
      ? !isSentence
      : isFollowed && (couldBeTitle(rest) || (couldBeTitle(bare) && (lead.startsWith(bare) || isTitleCase(bare))));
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
  const bySeries = grouped(numbered.entries(), ([, piece]) => piece.numbering?.series);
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

/** Whether text or sub-rules follow a rule's own line, or it looks like a heading even without them. */
function hasMore(piece: Piece, after: Piece | undefined): boolean {
  const parent = piece.numbering?.parent;
  if (after && (after.numbering ? after.numbering.parent === piece : !after.mayContinue)) return true;
  const isListed = parent && after?.numbering?.parent === parent && piece.label?.parts.length === 1;
  return !isListed && isTitleCase(piece.label?.rest ?? "") && !endsSentence(piece.text);
}

/** Finds the section that each new one belongs in. */
class Hosts {
  private readonly sitsInside: ReturnType<typeof findHosts>;
  /** Guessed headings with chapters straight beneath them. One alone is a subtitle; several divide the book. */
  private readonly groups: Set<Piece>;

  constructor(
    pieces: Piece[],
    private readonly rules: Map<Piece | null | undefined, Draft>,
  ) {
    this.sitsInside = findHosts(pieces.filter(({ numbering }) => numbering));
    this.groups = new Set(pieces.filter(({ guessed }, at) => guessed && pieces[at + 1]?.numbering?.parent === null));
  }

  ofRule(piece: Piece, current: Draft): Draft | undefined {
    const series = piece.numbering?.series ?? "";
    const rank = piece.kind === "heading" ? piece.level : Infinity;
    const line = lineage(current);
    const sibling = line.findLastIndex(({ head }) => head?.numbering?.series === series);
    return line.slice(sibling + 1).find(({ head }) => {
      if (!head || head.file !== piece.file) return false;
      if (head.numbering) return this.sitsInside(series, head.numbering.series);
      if (head.role && head.role !== "glossary" && !piece.numbering?.repeated) return false;
      if (/^(?:introduction|preface|foreword)$/i.test(head.text)) return false;
      const canHost = !head.guessed || (this.groups.has(head) && this.groups.size > 1);
      return head.kind === "heading" && (sibling >= 0 || (canHost && head.level < rank));
    });
  }

  /** A heading stays inside the chapter that the next rule belongs to, whatever its rank. */
  ofHeading(piece: Piece, current: Draft, nextRule: Piece | undefined): Draft | undefined {
    const stillOpen = new Set<Draft | undefined>();
    for (let above = nextRule?.numbering?.parent; above; above = above.numbering?.parent) {
      stillOpen.add(this.rules.get(above));
    }
    const line = lineage(current);
    const isAbove = (draft: Draft): boolean => rankOf(draft) < piece.level && draft.head?.file === piece.file;
    const endsChapter = piece.role ? piece.role === "notes" : nextRule !== undefined && !this.groups.has(piece);
    const chapter = piece.guessed && endsChapter ? line.findLast(({ number, title }) => number && title) : undefined;
    return line.find((draft) => stillOpen.has(draft) || isAbove(draft)) ?? chapter;
  }
}

function draftHeading(head: Piece, parent: Draft): Draft {
  const ownKind = head.isNote ? "note" : head.terms ? "glossary" : parent.kind;
  const title = printedText(head).replace(/:$/, "") || null;
  return newDraft({ head, title, kind: (head.role && KINDS[head.role]) ?? ownKind, terms: head.terms ?? [] });
}

/** Arranges pieces into sections beneath a root, which holds whatever comes before the first of them. */
export function buildTree(pieces: Piece[]): Draft {
  const root = newDraft({});
  const numbered = pieces.filter(({ numbering }) => numbering);
  const rules = new Map<Piece | null | undefined, Draft>();
  for (const [at, piece] of pieces.entries()) {
    if (piece.numbering) rules.set(piece, draftRule(piece, hasMore(piece, pieces[at + 1])));
  }
  const hosts = new Hosts(pieces, rules);
  let current = root;
  let rulesSeen = 0;
  for (const piece of pieces) {
    const rule = rules.get(piece);
    // "(Optional)" beside a number leaves room for a title on the next line.
    const awaitsTitle = current.number && /^(?:\([^()]*\))?$/.test(current.title ?? "") && current.body.length === 0;
    if (rule) {
      rulesSeen++;
      const parent = rules.get(piece.numbering?.parent) ?? hosts.ofRule(piece, current) ?? root;
      current = adopt(lineage(parent).includes(rule) ? root : parent, rule);
      if (parent.kind === "glossary" && rule.title && parent.number) rule.kind = "glossary";
    } else if (awaitsTitle && (piece.kind === "heading" || looksLikeTitle(piece.text))) {
      current.title = `${printedText(piece)} ${current.title ?? ""}`.trim();
    } else if (piece.kind === "heading") {
      const parent = hosts.ofHeading(piece, current, numbered[rulesSeen]) ?? root;
      current = adopt(parent, draftHeading(piece, parent));
    } else current.body.push(piece);
  }
  const displaced = numbered.filter(({ numbering }) => numbering?.displaced);
  const above = displaced.flatMap((piece) => lineage(rules.get(piece) as Draft).slice(1));
  for (const parent of new Set(above)) sortDisplaced(parent);
  return root;
}
