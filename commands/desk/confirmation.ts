import { z } from "zod";
import { Failure } from "../../base/failure.js";
import type { Answer, Context } from "../framework/command.js";
import { button, type Call, code, type Paragraph, small } from "../framework/view.js";
import { stampOf } from "./stamps.js";

const PERIOD_MS = 10 * 60_000;

export const confirmOption = z
  .string()
  .trim()
  .max(20)
  .optional()
  .describe("The code that it shows when run without one");

interface Warning {
  title: string;
  body: Paragraph[];
  label: string;
  call: Call;
  /** What would be lost. A code is good only while this stays the same. */
  subject: unknown;
}

/**
 * The reply that asks for confirmation, or undefined once it has been given. A code is good for one member, for what
 * they were shown, and for 10 to 20 minutes. It guards against a slip; access is checked apart from it.
 */
export function unconfirmed(context: Context, given: string | undefined, warning: Warning): Answer | undefined {
  const period = Math.floor(Date.now() / PERIOD_MS);
  const codeIn = (when: number): string =>
    `c${stampOf(context, [context.caller.userId, warning.call, warning.subject, when])}`;
  if (given === codeIn(period) || given === codeIn(period - 1)) return undefined;
  if (given !== undefined) {
    throw new Failure(
      "not-confirmed",
      `That confirmation is wrong or too old, or the records have changed, so nothing was done. Run /${warning.call.command} again.`,
    );
  }
  const confirm = codeIn(period);
  const confirmed = { ...warning.call, options: { ...warning.call.options, confirm } };
  return {
    result: { done: false, confirm },
    view: {
      title: warning.title,
      tone: "caution",
      body: [
        ...warning.body,
        small("Nothing has been done yet. Press the button, or run it again with confirm ", code(confirm)),
      ],
      controls: [button(warning.label, confirmed, { emphasis: "danger" })],
    },
  };
}
