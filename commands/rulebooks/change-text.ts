import type { Changes } from "../../rules-index/editions/compare.js";

export function changeCounts({ added, removed, reworded, moved }: Changes): Record<keyof Changes, number> {
  return { added: added.length, removed: removed.length, reworded: reworded.length, moved: moved.length };
}

export function changeSummary(changes: Changes): string {
  const { added, removed, reworded, moved } = changeCounts(changes);
  if (added + removed + reworded + moved === 0) return "no rule changed";
  return `${added} added, ${removed} removed, ${reworded} reworded, ${moved} only moved`;
}
