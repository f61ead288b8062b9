import { z } from "zod";
import { Failure } from "../base/failure.js";
import type { Call, Control, Form, Menu, View } from "../commands/framework/view.js";
import type { Database } from "../storage/database.js";
import { STORED_CALL_LIMITS, storeCall, storedCall } from "../storage/stored-calls.js";

export type Opens = NonNullable<Control["opens"]> | "public";

/** Which page of the text and which sheet of the controls a message shows, both from 0. */
export interface Position {
  page: number;
  sheet: number;
}

/** What a component does. */
export type Action =
  | { kind: "run"; call: Call; opens: Opens }
  /** With `values`, the menu's own values are indexes into it. */
  | { kind: "choose"; call: Call; opens: Opens; option: string; values?: string[] }
  | { kind: "modal"; control: Form | Menu }
  /** Runs a look-up again, to show another part of it or to show it to everyone. */
  | { kind: "turn" | "share"; call: Call; position: Position }
  /** Another part of a reply that cannot be made again, because making it changed something. */
  | { kind: "browse"; view: View; position: Position }
  | { kind: "dismiss" };

/** Where what does not fit in a custom id is kept. */
export interface Shelf {
  database: Database;
  scope: string;
}

const CUSTOM_ID_LENGTH = 100;

function partsOf(action: Action): [detail: string, payload: unknown] {
  switch (action.kind) {
    case "run":
      return [action.opens, [action.call.command, action.call.options]];
    case "choose":
      return [action.opens, [action.call.command, action.call.options, action.option, ...(action.values ?? [])]];
    case "modal":
      return ["", action.control];
    case "turn":
    case "share":
      return [`${action.position.page}.${action.position.sheet}`, [action.call.command, action.call.options]];
    case "browse":
      return [`${action.position.page}.${action.position.sheet}`, action.view];
    case "dismiss":
      return ["", 0];
  }
}

/**
 * A custom id is `kind:detail:slot:asker:payload`. The slot keeps it unique in its message, the asker's id is in base
 * 36, and the payload is JSON, or `#` and the key of stored JSON. Messages outlive releases, so this format stays.
 */
export function packAction(action: Action, slot: number, askerId: string, { database, scope }: Shelf): string {
  const [detail, payload] = partsOf(action);
  const head = `${action.kind}:${detail}:${slot.toString(36)}:${askerMark(askerId)}:`;
  const json = JSON.stringify(payload);
  // Views and forms are always stored, so that they need not be checked when they come back.
  const fits = head.length + json.length <= CUSTOM_ID_LENGTH && action.kind !== "browse" && action.kind !== "modal";
  return fits ? head + json : `${head}#${storeCall(database, scope, json)}`;
}

function askerMark(userId: string): string {
  return BigInt(userId).toString(36);
}

function askerOf(mark: string): string {
  return String([...mark].reduce((id, digit) => id * 36n + BigInt(Number.parseInt(digit, 36)), 0n));
}

const opensSchema = z.enum(["here", "shared", "new", "public"]);
const callSchema = z.tuple(
  [z.string(), z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))],
  z.string(),
);

function actionOf(kind: string, detail: string, payload: unknown, stored: boolean): Action | undefined {
  const [page = 0, sheet = 0] = detail.split(".").map((part) => Math.max(0, Number.parseInt(part, 10) || 0));
  const position = { page, sheet };
  if (kind === "dismiss") return { kind };
  if (kind === "modal" || kind === "browse") {
    // Only this program writes to the shelf, so the shape is as it was stored.
    if (!stored || Array.isArray(payload)) return undefined;
    const kept = payload as View | Form | Menu;
    if ("body" in kept) return kind === "browse" ? { kind, view: kept, position } : undefined;
    return kind === "modal" ? { kind, control: kept } : undefined;
  }
  const parsed = callSchema.safeParse(payload).data;
  if (!parsed) return undefined;
  const [command, options, option, ...values] = parsed;
  const call = { command, options };
  if (kind === "turn" || kind === "share") return { kind, call, position };
  const opens = opensSchema.safeParse(detail).data;
  if (opens && kind === "run") return { kind, call, opens };
  if (!opens || kind !== "choose" || option === undefined) return undefined;
  return { kind, call, opens, option, values: values.length ? values : undefined };
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function unpackAction(customId: string, { database, scope }: Shelf): { action: Action; askerId: string } {
  const [, kind = "", detail = "", asker = "", packed = ""] =
    /^(\w+):([\w.]*):\w+:([0-9a-z]+):(.+)$/s.exec(customId) ?? [];
  const stored = packed.startsWith("#");
  const json = stored ? storedCall(database, scope, packed.slice(1)) : packed;
  if (json === undefined) {
    throw new Failure(
      "expired",
      `This control has expired: they last up to ${STORED_CALL_LIMITS.days} days. Run the command again.`,
    );
  }
  const action = actionOf(kind, detail, parsedJson(json), stored);
  if (!action) throw unknownControl();
  return { action, askerId: askerOf(asker) };
}

export function unknownControl(): Failure {
  return new Failure("unknown-control", "This control is not one that tablejudge knows. Run the command again.");
}
