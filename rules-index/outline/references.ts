import { nameKey } from "../../base/fold.js";
import type { ImportReport } from "../document.js";
import { findCitations } from "./citations.js";
import { type Draft, lineage } from "./draft.js";
import { numberKey } from "./label.js";
import { isInternal, pageKey } from "./links.js";
import type { Piece } from "./piece.js";

function piecesOf({ head, body }: Draft): Piece[] {
  return head ? [head, ...body] : body;
}

function setOnce<K, V>(map: Map<K, V>, key: K, value: V): void {
  if (!map.has(key)) map.set(key, value);
}

const SEE_NAME = /\bSee (?:also )?["“]?(\p{Lu}[^.,;:"”()]{1,50})/gu;

export interface References {
  from: Map<Draft, Set<Draft>>;
  dead: ImportReport["deadReferences"];
}

/** Resolves cited numbers, links and named topics to the sections that they mean. */
export function resolveReferences(texts: Map<Draft, string>, addresses: Map<Draft, string>, prefix = ""): References {
  const drafts = [...texts.keys()];
  const byNumber = new Map<string, Draft>();
  const byName = new Map<string, Draft>();
  const byTarget = new Map<string, Draft>();
  for (const draft of drafts) {
    if (draft.number) byNumber.set(numberKey(draft.number), draft);
    for (const { file, anchors = [] } of piecesOf(draft)) {
      for (const anchor of ["", ...anchors]) setOnce(byTarget, `${pageKey(file)}#${anchor}`, draft);
    }
  }
  const outermostFirst = drafts
    .map((draft) => ({ draft, depth: lineage(draft).length }))
    .sort((a, b) => a.depth - b.depth);
  for (const { draft } of outermostFirst) {
    for (const name of [draft.title ?? "", ...draft.terms]) setOnce(byName, nameKey(name), draft);
  }
  byName.delete("");

  const numbered = (number: string): Draft | undefined =>
    byNumber.get(numberKey(number)) ??
    byNumber.get(numberKey(`${prefix}.${number}`)) ??
    byNumber.get(numberKey(number.replace(/^(\d+)\.0$/, "$1"))) ??
    byNumber.get(numberKey(`${number}.0`));
  const linked = (file: string, { text, target }: { text: string; target?: string }): Draft | undefined => {
    const [page, anchor = ""] = target?.split("#") ?? [];
    const exact = target === undefined ? undefined : byTarget.get(`${pageKey(page || file)}#${anchor}`);
    return (
      (/\d[.-]\w/.test(text) ? numbered(text) : undefined) ??
      exact ??
      byName.get(nameKey(text)) ??
      byName.get(nameKey(anchor))
    );
  };

  const from = new Map(drafts.map((draft) => [draft, new Set<Draft>()]));
  const dead = new Map<string, References["dead"][number]>();
  const refer = (source: Draft, target: Draft | undefined, deadName?: string): void => {
    const address = addresses.get(source) ?? "";
    if (target && target !== source) from.get(source)?.add(target);
    else if (!target && deadName) dead.set(`${address} ${deadName}`, { from: address, to: deadName });
  };
  for (const [draft, text] of texts) {
    if (draft.kind === "matter") continue;
    for (const { number, announced, bracketed } of findCitations(text)) {
      const parts = numberKey(number).split(".").length;
      const isDistinctive = parts > 2 || /^[A-Z]/.test(number) || (bracketed && number.includes("."));
      const hasParent = byNumber.has(numberKey(number).replace(/\.[^.]*$/, ""));
      const isClearlyRule = (announced && parts > 1 && byNumber.size > 0) || (bracketed && parts > 2 && hasParent);
      if (announced || isDistinctive) refer(draft, numbered(number), isClearlyRule ? number : undefined);
    }
    for (const [, name = ""] of text.matchAll(SEE_NAME)) refer(draft, byName.get(nameKey(name)));
    for (const { file, links = [], related = [] } of piecesOf(draft)) {
      for (const link of links) if (isInternal(link.target)) refer(draft, linked(file, link));
      const topic = related.length > 0 ? topicOf(draft) : draft;
      for (const entry of related) refer(topic, linked(file, entry), entry.text);
    }
  }
  return { from, dead: [...dead.values()] };
}

/** A list of related topics closes a whole topic, not the rule or note that happens to come last in it. */
function topicOf(draft: Draft): Draft {
  const line = lineage(draft).filter(({ parent }) => parent);
  return line.findLast(({ number, title }) => number && title) ?? line.find(({ title }) => title) ?? draft;
}
