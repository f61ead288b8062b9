/** A reply, before any transport has shaped it. Every string in it is plain text, for the renderer to escape. */
export interface View {
  title: string;
  tone?: Tone;
  /** A long reply is paged between these, and inside one only if it is longer than a page. */
  body: Paragraph[];
  /** Shown on every page: the document, edition and authority. */
  footer?: string;
  controls?: Control[];
  /** A PNG is shown in the reply; anything else is offered to save. */
  files?: { name: string; bytes: Uint8Array; description: string }[];
  /** The id of a role to notify. Nothing else in a reply ever pings. */
  ping?: string;
}

export type Tone = "plain" | "good" | "bad" | "caution";

export type Span =
  | string
  | { style: "bold" | "italic" | "code" | "match" | "added" | "removed"; text: string }
  | { mention: "user" | "role" | "channel"; id: string }
  /** An ISO 8601 instant, shown as a date. */
  | { date: string };

export interface Paragraph {
  kind: "text" | "heading" | "quote" | "small";
  /** A line break inside a span is kept. */
  spans: Span[];
  indent?: number;
}

export type OptionValue = string | number | boolean;

/** A command with its options. Every control is one, so a press passes the same checks as a typed command. */
export interface Call {
  command: string;
  options: Record<string, OptionValue>;
}

interface ControlBase {
  label: string;
  call: Call;
  /**
   * Where the answer goes. `here`, the default, replaces the message for its asker, and answers anyone else privately.
   * `shared` replaces it whoever presses. `new` always leaves it as it is.
   */
  opens?: "here" | "shared" | "new";
}

export interface Button extends ControlBase {
  kind: "button";
  emphasis?: "primary" | "danger";
}

/** As many as one menu, or one list of suggestions, can offer. */
export const MOST_CHOICES = 25;

/** The chosen value becomes the call's `option`; several are joined by commas. */
export interface Menu extends ControlBase {
  kind: "menu";
  option: string;
  choices: { label: string; value: string; description?: string }[];
  many?: boolean;
  /** Not what the reply asks for, so a transport that is short of room may fold it away. */
  aside?: boolean;
}

/** A button that asks for up to five texts, each of which becomes an option of the call. */
export interface Form extends ControlBase {
  kind: "form";
  title: string;
  fields: { option: string; label: string; hint?: string; value?: string; long?: boolean; optional?: boolean }[];
}

export type Control = Button | Menu | Form;

export const bold = (text: string): Span => ({ style: "bold", text });
export const italic = (text: string): Span => ({ style: "italic", text });
export const code = (text: string): Span => ({ style: "code", text });

export const line = (...spans: Span[]): Paragraph => ({ kind: "text", spans });
export const heading = (...spans: Span[]): Paragraph => ({ kind: "heading", spans });
export const quote = (...spans: Span[]): Paragraph => ({ kind: "quote", spans });
export const small = (...spans: Span[]): Paragraph => ({ kind: "small", spans });

/** Leaves out the options that have no value. */
export function call(command: string, options: Record<string, OptionValue | undefined> = {}): Call {
  const given = Object.entries(options).filter((entry): entry is [string, OptionValue] => entry[1] !== undefined);
  return { command, options: Object.fromEntries(given) };
}

export function button(label: string, pressed: Call, more: Pick<Button, "emphasis" | "opens"> = {}): Button {
  return { kind: "button", label, call: pressed, ...more };
}
