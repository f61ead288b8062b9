import { grouped } from "../../../base/grouped.js";
import type { Block } from "../block.js";
import { commonest, shareOf } from "../tally.js";
import type { Draft } from "./body.js";

const BODY_TEXT = 9;

function readsAsTitle({ block: { text } }: Draft): boolean {
  return /\p{L}/u.test(text) && text.length <= 130 && !(/[.,;][)"”]?$/.test(text) && text.split(" ").length > 4);
}

/** Decides which drafts are headings: by their outline level, or else by how they were made to look. */
export function withHeadings(drafts: Draft[]): Block[] {
  const ranks = new Map<Draft, number>();
  // Whole rules are often given an outline level, to number them or to show them in the navigation pane.
  const outlined = drafts.filter(({ outline = BODY_TEXT }) => outline >= 0 && outline < BODY_TEXT);
  for (const alike of grouped(outlined, ({ style, outline }) => `${style?.id} ${outline}`).values()) {
    const share = shareOf(alike, readsAsTitle);
    for (const draft of alike) {
      if (share >= 0.6 && (readsAsTitle(draft) || (share >= 0.8 && draft.block.text.length <= 130)))
        ranks.set(draft, (draft.outline ?? 0) + 1);
    }
  }

  const body = drafts.filter((draft) => !ranks.has(draft) && draft.size !== undefined);
  const bodySize =
    commonest(
      body,
      ({ size }) => size,
      ({ block }) => block.text.length,
    ) ?? 0;
  const boldIsRare = shareOf(body, ({ allBold }) => allBold === true) < 0.6;
  const handMade = body.filter((draft) => {
    const { block, style, size = 0, allBold } = draft;
    if (!readsAsTitle(draft) || block.marker === "•" || /^(caption|subtitle)$/.test(style?.name ?? "")) return false;
    return (
      style?.name === "title" ||
      size >= 1.15 * bodySize ||
      (allBold && boldIsRare && size >= bodySize && !/[.!,;]$/.test(block.text))
    );
  });

  // A heading made by hand ranks below every styled one that is larger, and by size among its own kind.
  const styled = [...new Map([...ranks].map(([{ size = 0 }, rank]) => [`${size} ${rank}`, { size, rank }])).values()];
  const sizes = [...new Set(handMade.map(({ size = 0 }) => size))].sort((a, b) => b - a);
  let rank = 0;
  for (const size of sizes) {
    const twin = size > bodySize ? styled.find((one) => one.size === size) : undefined;
    rank = twin?.rank ?? 1 + Math.max(rank, ...styled.filter((one) => one.size >= size).map((one) => one.rank));
    const alike = handMade.filter((draft) => draft.size === size);
    // Headings that look alike may still stand at different levels of one list.
    const depthOf = ({ block }: Draft): number => (block.marker ? block.level : 0);
    const depths = [...new Set(alike.map(depthOf))].sort((a, b) => a - b);
    for (const draft of alike)
      ranks.set(draft, draft.style?.name === "title" ? 1 : rank + depths.indexOf(depthOf(draft)));
    rank += depths.length - 1;
  }

  return drafts.map((draft) => {
    const level = ranks.get(draft);
    if (level === undefined) return draft.block;
    const { lead: _, ...block } = draft.block;
    return { ...block, kind: "heading", level };
  });
}
