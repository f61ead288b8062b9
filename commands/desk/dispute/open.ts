import { z } from "zod";
import { PINGS } from "../../../community/disputes.js";
import { defineCommand } from "../../framework/command.js";
import { small } from "../../framework/view.js";
import { gameOption, suggestGames } from "../../game-in-play.js";
import { hear } from "../../rulings/ask.js";
import { serverOf } from "../place.js";
import { questionOption } from "../ruling/options.js";
import { disputeCard } from "./card.js";
import { findingOf } from "./finding.js";

export default defineCommand({
  name: "dispute",
  summary: "Call the judges to rule on a question",
  examples: ["/dispute Can a deal be taken back?"],
  input: z.object({
    question: questionOption.describe("What the table disagrees about, with the facts"),
    game: gameOption,
  }),
  access: "member",
  effect: "change",
  suggest: { game: suggestGames },
  async run({ question, game }, context) {
    const { settings, disputes } = serverOf(context);
    const { userId, channelId } = context.caller;
    const hearing = await hear(question, game, context);
    const finding = await findingOf(hearing);
    const role = settings.get("judges");
    const dispute = disputes.open(
      { game: hearing.book.game.id, channelId, askerId: userId, question, finding },
      role !== undefined,
    );
    const { result, view } = await disputeCard(context, dispute);
    const quiet = role
      ? `The judges have been pinged often in the last ${PINGS.minutes} minutes, so this one is quiet. They see it in /disputes.`
      : "Nobody was pinged, since no judges' role is set (/setup judges). Anyone with Manage Server can rule.";
    return {
      result: { ...result, pinged: dispute.pinged },
      view: dispute.pinged ? { ...view, ping: role } : { ...view, body: view.body.toSpliced(2, 0, small(quiet)) },
      onPosted: (address) => disputes.noteCard(dispute.key, address),
    };
  },
});
