import { z } from "zod";
import { counted, shortened } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { bold, call, line, MOST_CHOICES, small } from "../../framework/view.js";
import { serverOf } from "../place.js";
import { numberOption } from "../record-number.js";
import { memberSpan } from "../record-text.js";
import { disputeCard, disputeJson } from "./card.js";

export default defineCommand({
  name: "disputes",
  summary: "List the disputes that are waiting for a judge, or open one's card",
  examples: ["/disputes"],
  input: z.object({ number: numberOption("dispute").optional().describe("The number of a dispute to open") }),
  access: "judge",
  effect: "look-up",
  suggest: {
    number: (typed, context) =>
      serverOf(context)
        .disputes.waiting(MOST_CHOICES)
        .map(({ number, question }) => ({ label: shortened(`#${number} ${question}`, 100), value: String(number) }))
        .filter(({ label }) => label.toLowerCase().includes(typed.trim().toLowerCase())),
  },
  run({ number }, context) {
    const { disputes } = serverOf(context);
    if (number !== undefined) return disputeCard(context, disputes.require(number));
    const waiting = disputes.waiting(MOST_CHOICES);
    const { open } = disputes.count();
    const rows = waiting.flatMap(({ number, question, askerId, channelId, openedAt }) => [
      line(bold(`#${number} `), shortened(question, 140)),
      small(memberSpan(askerId), " in ", { mention: "channel", id: channelId }, ", ", { date: openedAt }),
    ]);
    const choices = waiting.map(({ number, question }) => ({
      label: shortened(`#${number} ${question}`, 100),
      value: String(number),
    }));
    return {
      result: { disputes: waiting.map(disputeJson), total: open },
      view: {
        title: open ? counted(open, "open dispute") : "No open disputes",
        body: open ? rows : [line("Nothing is waiting for a judge.")],
        footer: open > waiting.length ? `These ${waiting.length} have waited longest.` : undefined,
        controls: open
          ? [{ kind: "menu", label: "Open a dispute", call: call("disputes"), option: "number", choices, opens: "new" }]
          : [],
      },
    };
  },
});
