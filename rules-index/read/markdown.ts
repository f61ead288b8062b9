import MarkdownIt from "markdown-it";
import { opensBook } from "../outline/chain.js";
import { readLabel, startsLikeLabel } from "../outline/label.js";
import { startsLowerCase } from "../outline/prose.js";
import type { ReadFile } from "./block.js";
import { BLOCKS } from "./html/elements.js";
import { readHtml } from "./html/read-html.js";

const INLINE_TAGS =
  "a abbr b big br code col colgroup del dfn em font i img ins kbd mark s small span strong style sub sup tbody tfoot thead u";
const TAGS = new Set([...BLOCKS, ...INLINE_TAGS.split(" ")]);

const BULLET = /^[-*+] /;

// Rulebooks indent their sub-rules, and that does not make them code.
const markdown = new MarkdownIt({ html: true, maxNesting: 100 }).disable("code");

/** Converters make a numbered list of rules that have numbers of their own: "4. 7.3.2 Tides", "5. b. Ebb". */
function isRecounted(texts: string[]): boolean {
  const own = texts.flatMap((text) => {
    const label = readLabel(text.replace(/^\*\*(\S+)\*\*/, "$1"));
    return label && (label.parts.length > 1 ? /\./.test(label.number) && !startsLowerCase(label.rest) : label.marks)
      ? [label]
      : [];
  });
  return own.length > texts.length / 2 && own.some(({ parts }) => parts.length > 1 || !opensBook(parts));
}

/** A list keeps the numbers that were typed, unless every item was typed "1." for the renderer to count. */
markdown.core.ruler.push("typed_numbers", ({ tokens }) => {
  const lists: { item: (typeof tokens)[number]; text: string }[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (/_list_open$/.test(token.type)) lists.push([]);
    else if (token.type === "list_item_open") lists.at(-1)?.push({ item: token, text: tokens[at + 2]?.content ?? "" });
    else if (token.type === "bullet_list_close") lists.pop();
    else if (token.type === "ordered_list_close") {
      const items = lists.pop() ?? [];
      const isTyped = items.length === 1 || items.some(({ item }) => item.info !== items[0]?.item.info);
      const isBulleted = isRecounted(items.map(({ text }) => text));
      if (isTyped || isBulleted)
        for (const { item } of items) item.attrSet("data-typed", isBulleted ? "•" : item.info + item.markup);
    }
  }
});

/** Converters leave a space inside the stars ("**1.2. **Text"), which Markdown does not take for bold. */
markdown.core.ruler.after("inline", "loose_bold", ({ tokens, Token }) => {
  for (const inline of tokens) {
    const hasStars = ({ type, content }: (typeof tokens)[number]): boolean => type === "text" && content.includes("**");
    const loose = inline.children?.filter(hasStars) ?? [];
    const count = loose.reduce((sum, { content }) => sum + content.split("**").length - 1, 0);
    if (count === 0 || count % 2 === 1) continue;
    let isOpen = false;
    inline.children = (inline.children ?? []).flatMap((child) => {
      if (!hasStars(child)) return [child];
      return child.content.split("**").flatMap((content, at) => {
        const text = Object.assign(new Token("text", "", 0), { content });
        if (at === 0) return [text];
        isOpen = !isOpen;
        return [isOpen ? new Token("strong_open", "strong", 1) : new Token("strong_close", "strong", -1), text];
      });
    });
  }
});

/** Rules are often typed one to a line, with no blank line between. */
markdown.renderer.rules.softbreak = (tokens, at) => {
  const line = tokens
    .slice(at + 1, at + 6)
    .map(({ content }) => content)
    .join("");
  const opensTerm = tokens[at + 2]?.type === "strong_open" && /[.:]$/.test(tokens[at - 1]?.content ?? "");
  const followsTitle = tokens[at - 2]?.type === "strong_close" && !tokens[at - 1]?.content && at <= 5;
  return startsLikeLabel(line) || BULLET.test(line) || opensTerm || followsTitle ? "<br>" : " ";
};

/** "<player name>" is text, though it looks like a tag. */
function escapeUnknownTags(text: string): string {
  return text.replace(/<(?=\/?([a-z][\w-]*)[\s/>])/gi, (bracket, name: string) =>
    TAGS.has(name.toLowerCase()) ? bracket : "&lt;",
  );
}

const FRONT_MATTER = /^---\n((?:[\w-]+:.*\n)(?:[\w -].*\n|\n){0,40}?)---\n/;
const HEADING = /^(#{1,6} +)((?:<[\w-]+>)+ )?(.*)$/gm;

/** Older Markdown needs no space after a heading's hashes, and "[7.3]: Pass." would be taken for a link's address. */
function mendLineStarts(text: string): string {
  const spaced = /^#{2,6}[^#\s]/m.test(text) ? text.replace(/^(?:#{2,6}(?=[^#\s])|#(?=\p{L}))/gmu, "$& ") : text;
  return spaced.replace(/^\[[^\]\n]{1,20}\]: (?!\S*[/#]|\S+\.[a-z])/gm, (start) =>
    readLabel(start) ? `\\${start}` : start,
  );
}

export function readMarkdown(text: string): ReadFile {
  const [frontMatter = "", fields = ""] = FRONT_MATTER.exec(text) ?? [];
  const leftOut = fields ? [{ reason: "front matter", text: fields.trim() }] : [];
  const source = mendLineStarts(text.slice(frontMatter.length)).replace(
    HEADING,
    (line, hashes: string, tags: string | undefined, rest: string) => {
      // Site generators put a heading's ids before it as tags, or after it in braces.
      const [braces = "", id = ""] = / \{: ?#([\w.-]+) ?\}$| \{#([\w.-]+)\}$/.exec(rest)?.filter(Boolean) ?? [];
      const hasIds =
        tags !== undefined &&
        (readLabel(rest) !== null || tags.includes("><")) &&
        !TAGS.has(tags.slice(1, tags.indexOf(">")));
      if (hasIds) leftOut.push({ reason: "markup", text: tags });
      const heading = hasIds ? hashes + rest : line;
      return id ? `${heading.slice(0, -braces.length)} <a id="${id}"></a>` : heading;
    },
  );
  const { blocks, leftOut: dropped } = readHtml(markdown.render(escapeUnknownTags(source)));
  // Bullets that are indented too little or too much for Markdown to see them.
  for (const block of blocks) {
    if (block.kind === "paragraph" && BULLET.test(block.text))
      Object.assign(block, { kind: "item", text: block.text.slice(2), mayContinue: false });
  }
  const title = /^title: *["']?(.*?)["']?$/m.exec(fields)?.[1];
  return { blocks, title, leftOut: [...leftOut, ...dropped], warnings: [] };
}
