import { z } from "zod";
import { type Finding, PINGS } from "../../../community/disputes.js";
import { MOST_CITATIONS } from "../../../community/text-limits.js";
import { defineCommand } from "../../framework/command.js";
import { small } from "../../framework/view.js";
import { gameOption, suggestGames } from "../../game-in-play.js";
import { hear } from "../../rulings/ask.js";
import { nearestPassages } from "../../rulings/nearest-passages.js";
import type { Hearing } from "../../rulings/ruling-answer.js";
import { citationOf } from "../citations.js";
import { serverOf } from "../place.js";
import { distinct } from "../ruling/cited-rules.js";
import { questionOption } from "../ruling/options.js";
import { disputeCard } from "./card.js";

async function findingOf({ book, ruling, question }: Hearing): Promise<Finding> {
  const deciding = ({ text }: { text: string }): number => Number(text === ruling.answer);
  const cited = ruling.steps
    .toSorted((a, b) => deciding(b) - deciding(a))
    .flatMap(({ cites }) => cites.flatMap((address) => book.cited(address) ?? []));
  const near = await nearestPassages(book, ruling, question);
  return {
    verdict: ruling.verdict,
    answer: ruling.answer,
    steps: ruling.steps.map(({ text }) => text),
    facts: [...ruling.read, ...ruling.assumed].map((fact) => fact.replace(/\.$/, "")),
    cited: distinct(cited.map((section) => citationOf(book, section))).slice(0, MOST_CITATIONS),
    near: near.map(({ section }) => citationOf(book, section)).slice(0, MOST_CITATIONS),
  };
}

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
    };
  },
});
