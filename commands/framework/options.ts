import { z } from "zod";
import { fieldsOfSchema, type SchemaField } from "../../base/schema-fields.js";
import type { Access, Command } from "./command.js";

/** A file given to a command: an attachment in Discord, a path at the terminal. Nothing is fetched until `read`. */
export interface Upload {
  name: string;
  size: number;
  /** @param mostBytes Bounds a download, whatever size was stated. */
  read(mostBytes: number): Promise<Uint8Array>;
}

const isUpload = (value: unknown): boolean => typeof (value as Partial<Upload> | null)?.read === "function";

export const uploadOption = z.custom<Upload>(isUpload, "must be a file").meta({ picks: "file" });
export const roleOption = z.string().trim().min(1).max(100).meta({ picks: "role" });
export const userOption = z.string().trim().min(1).max(100).meta({ picks: "user" });

/** Marks an option that only controls pass, so that no help or slash command lists it. */
export function internal<Schema extends z.ZodType>(schema: Schema): Schema {
  return schema.meta({ internal: true });
}

export interface Option {
  name: string;
  description: string;
  type: "text" | "integer" | "flag" | "list" | "file" | "role" | "user";
  required: boolean;
  internal: boolean;
  choices?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  default?: unknown;
}

function typeOf({ type, picks }: SchemaField): Option["type"] {
  if (picks === "file" || picks === "role" || picks === "user") return picks;
  if (type === "boolean") return "flag";
  if (type === "array") return "list";
  return type === "integer" ? "integer" : "text";
}

const optionsByCommand = new WeakMap<Command, Option[]>();

/** Slash options, flags, help and the command reference all come from this. */
export function optionsOf(command: Command): Option[] {
  let options = optionsByCommand.get(command);
  if (!options) {
    options = fieldsOfSchema(command.input).map((field) => ({
      name: field.name,
      description: field.description,
      type: typeOf(field),
      required: field.required,
      internal: field.internal === true,
      choices: field.enum,
      minimum: field.minimum,
      maximum: field.maximum,
      maxLength: field.maxLength,
      default: field.default,
    }));
    optionsByCommand.set(command, options);
  }
  return options;
}

function fromText({ type }: Option, text: string): unknown {
  if (type === "integer" && /^\s*-?\d+\s*$/.test(text)) return Number(text);
  if (type === "flag" && /^(true|yes|false|no)$/i.test(text)) return /^(true|yes)$/i.test(text);
  return type === "list" ? [text] : text;
}

/** Flags, menus and forms deliver text whatever the option's type, and scripts send null for "not given". */
export function coerced(command: Command, given: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(given).flatMap(([name, value]) => {
    const option = optionsOf(command).find((known) => known.name === name);
    if (value === null || value === undefined) return [];
    if (option?.type === "text" && typeof value === "number") return [[name, String(value)]];
    return [[name, option && typeof value === "string" ? fromText(option, value) : value]];
  });
  return Object.fromEntries(entries);
}

export const ACCESS_LABELS: Record<Access, string> = {
  anyone: "anyone",
  member: "members of a server",
  judge: "judges",
  admin: "those with Manage Server",
  operator: "the operator, at the terminal",
};
