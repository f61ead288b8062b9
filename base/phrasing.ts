/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1 rule", "1,200 rules". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** On one line and within `most` characters, ending in an ellipsis where it was cut. */
export function shortened(text: string, most: number): string {
  const line = (/[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, " ") : text).trim();
  if (line.length <= most) return line;
  const room = line.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "");
  const lastSpace = room.lastIndexOf(" ");
  return `${lastSpace > most * 0.6 ? room.slice(0, lastSpace) : room}…`;
}
