/** A text with a member's mentions taken out. Only a Discord id is looked for, since a word could be anything. */
export function withoutMember(text: string, userId: string): string {
  return /^\d{15,20}$/.test(userId)
    ? text.replace(new RegExp(String.raw`<@!?${userId}>|(?<!\d)${userId}(?!\d)`, "g"), "someone")
    : text;
}
