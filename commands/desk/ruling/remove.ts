import { z } from "zod";
import { shortened } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { call, line, quote } from "../../framework/view.js";
import { confirmOption, unconfirmed } from "../confirmation.js";
import { serverOf } from "../place.js";
import { versionOf } from "./card.js";
import { rulingNumber, suggestRulings } from "./options.js";

export default defineCommand({
  name: "ruling remove",
  summary: "Delete a ruling and its history for good, after confirming",
  input: z.object({ number: rulingNumber, confirm: confirmOption }),
  access: "judge",
  effect: "change",
  private: true,
  suggest: { number: suggestRulings },
  run({ number, confirm }, context) {
    const { store, rulings, disputes } = serverOf(context);
    return store.write(() => {
      const ruling = rulings.require(number);
      const asking = unconfirmed(context, confirm, {
        title: `Delete ruling #${number}?`,
        body: [
          quote(shortened(ruling.question, 300)),
          line(
            "Its history, and any dispute that it settled, go with it. If it is only wrong, /ruling overturn keeps the record.",
          ),
        ],
        label: "Delete it",
        call: call("ruling remove", { number }),
        subject: versionOf(ruling),
      });
      if (asking) return asking;
      rulings.remove(number);
      disputes.removeSettledBy(number);
      const body = [line("Its number will not be used again.")];
      return { result: { done: true, number }, view: { title: `Ruling #${number} is deleted`, tone: "good", body } };
    });
  },
});
