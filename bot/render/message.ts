import type { APIEmbed, APIInteractionResponseCallbackData } from "discord.js";
import { shortened } from "../../base/phrasing.js";
import { type Call, heading, type Paragraph, small, type Tone, type View } from "../../commands/framework/view.js";
import { type Action, type Position, packAction, type Shelf } from "../action.js";
import { actionRows, arranged, sheetsOf, type Widget } from "./controls.js";
import { type Attachment, attachable } from "./files.js";
import { escaped, isSnowflake, lineMarkdown, wellFormed } from "./markdown.js";
import { pagesOf } from "./pages.js";

const COLOURS: Record<Tone, number> = { plain: 0x5865f2, good: 0x2e9e5b, bad: 0xd83c3e, caution: 0xe5a50a };
const CONTENT_LENGTH = 2_000;
const DESCRIPTION_LENGTH = 4_096;
const TITLE_LENGTH = 256;
const FOOTER_LENGTH = 600;
/** Of a plain message, for a mention, the page number and the marks around title and footer. */
const TRIMMINGS_LENGTH = 120;

/** What the bot may do where it was called. */
export interface Abilities {
  embeds: boolean;
  /** 0 where it may not attach files. */
  fileBytes: number;
}

export interface Presentation {
  shelf: Shelf;
  askerId: string;
  /** The look-up that makes this view again. Without one, a view of several pages is stored whole. */
  source?: Call;
  position?: Position;
  closing?: "share" | "dismiss";
  sharedBy?: string;
  /** A public question that drew a private "which one?" still gets a public answer. */
  answersPublicly?: boolean;
}

export interface Message {
  body: APIInteractionResponseCallbackData;
  files: Attachment[];
}

/** A title or footer that is too long for its place is shortened there, and given whole in the body. */
function framed({ title, footer = "", body }: View): { title: string; footer: string; body: Paragraph[] } {
  const titleFits = escaped(title).length <= TITLE_LENGTH;
  const footerFits = escaped(footer).length <= FOOTER_LENGTH;
  return {
    title: shortened(title, titleFits ? TITLE_LENGTH : TITLE_LENGTH / 2),
    footer: footerFits ? footer.trim() : shortened(footer, FOOTER_LENGTH / 2),
    body: [...(titleFits ? [] : [heading(title)]), ...body, ...(footerFits ? [] : [small(footer)])],
  };
}

const laidOut = new WeakMap<View["body"], string[]>();

/** A remembered answer is laid out once, however many people ask for it or turn its pages. */
function embedPages(original: View["body"], body: Paragraph[]): string[] {
  if (body.length !== original.length) return pagesOf(body, DESCRIPTION_LENGTH);
  const pages = laidOut.get(original) ?? pagesOf(body, DESCRIPTION_LENGTH);
  laidOut.set(original, pages);
  return pages;
}

function ownButtons(
  view: View,
  { source, closing }: Presentation,
  { page, sheet }: Position,
  count: { pages: number; sheets: number },
): [paging: Widget[], closing: Widget[]] {
  const to = (position: Position): Action =>
    source
      ? { kind: "turn", call: source, position }
      : { kind: "browse", view: { ...view, files: undefined, ping: undefined }, position };
  const paging: Widget[] = [];
  if (page > 0) paging.push({ label: "Back", action: to({ page: page - 1, sheet }) });
  if (page + 1 < count.pages)
    paging.push({ label: "Next", emphasis: "primary", action: to({ page: page + 1, sheet }) });
  const others: Widget[] = [];
  if (count.sheets > 1) {
    const label = `More options (${sheet + 1} of ${count.sheets})`;
    others.push({ label, action: to({ page, sheet: (sheet + 1) % count.sheets }) });
  }
  if (closing === "dismiss") others.push({ label: "Dismiss", action: { kind: "dismiss" } });
  if (closing === "share" && source) {
    others.push({ label: "Share", action: { kind: "share", call: source, position: { page, sheet } } });
  }
  return [paging, others];
}

/** Allows the one ping that a view may ask for, and no other. */
export function pingOf({ ping }: Pick<View, "ping">): APIInteractionResponseCallbackData {
  if (!ping || !isSnowflake(ping)) return { allowed_mentions: { parse: [] } };
  return { content: `<@&${ping}>`, allowed_mentions: { parse: [], roles: [ping] } };
}

/** One page of a view, within every limit of Discord's whatever the view holds. */
export function renderMessage(view: View, presentation: Presentation, abilities: Abilities): Message {
  const { shelf, askerId, sharedBy, position = { page: 0, sheet: 0 } } = presentation;
  const { title, footer, body } = framed(view);
  const { sent, notes } = attachable(view.files, abilities.fileBytes);
  const plainRoom = (): number => CONTENT_LENGTH - TRIMMINGS_LENGTH - escaped(title).length - escaped(footer).length;
  const pages =
    abilities.embeds && !notes.length
      ? embedPages(view.body, body)
      : pagesOf([...notes, ...body], abilities.embeds ? DESCRIPTION_LENGTH : plainRoom());
  const sheets = sheetsOf(view.controls ?? []);
  // The answer may have shrunk since the button was made.
  const page = Math.min(position.page, pages.length - 1);
  const sheet = Math.min(position.sheet, sheets.length - 1);

  const buttons = ownButtons(view, presentation, { page, sheet }, { pages: pages.length, sheets: sheets.length });
  const components = actionRows(arranged(sheets[sheet] ?? [], ...buttons), (action, slot) =>
    packAction(
      presentation.answersPublicly && "opens" in action && action.opens === "here"
        ? { ...action, opens: "public" }
        : action,
      slot,
      askerId,
      shelf,
    ),
  );
  const files = page === 0 ? sent : [];
  const foot = [pages.length > 1 && `Page ${page + 1} of ${pages.length}`, footer].filter(Boolean).join(" · ");
  const { content: ping, allowed_mentions } = pingOf(view);
  const lines = [ping, sharedBy && `-# Shared by <@${sharedBy}>`];
  const embeds: APIEmbed[] = [];
  if (abilities.embeds) {
    const picture = files.find(({ name }) => /\.png$/i.test(name));
    embeds.push({
      title: escaped(title) || undefined,
      description: pages[page] || (title ? undefined : "…"),
      color: COLOURS[view.tone ?? "plain"],
      footer: foot ? { text: wellFormed(foot) } : undefined,
      image: picture && { url: `attachment://${picture.name}` },
    });
  } else {
    lines.push(lineMarkdown(heading(), [title || "…"]), pages[page], lineMarkdown(small(), [foot.replace(/\s/g, " ")]));
  }
  const attachments = files.map(({ name, description }, index) => ({ id: String(index), filename: name, description }));
  return {
    body: {
      content: lines.filter(Boolean).join("\n"),
      embeds,
      components,
      attachments,
      allowed_mentions,
    },
    files,
  };
}
