import { z } from "zod";
import { nameKey } from "../../../base/fold.js";
import { listed } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { line } from "../../framework/view.js";
import { completeList, namesIn } from "../name-lists.js";
import { serverOf } from "../place.js";
import { tableGame } from "../table/table-game.js";
import { setupState } from "./state.js";

const BASE_GAME = /^(none|base|basegame)(only)?$/;

export default defineCommand({
  name: "setup expansions",
  summary: "Choose the expansions in play, which decide the cards and rules that rulings use",
  examples: ["/setup expansions all"],
  input: z.object({
    expansions: z.string().trim().min(1).max(300).describe('Their names with commas between, or "all", or "none"'),
  }),
  access: "admin",
  effect: "change",
  suggest: {
    async expansions(typed, context) {
      const { judge } = await tableGame(context);
      const whole = typed.includes(",") ? [] : ["all", "none"];
      return completeList(typed, (last) => [
        ...whole.filter((word) => word.startsWith(nameKey(last))),
        ...judge.suggest(["expansion"], last),
      ]);
    },
  },
  async run({ expansions }, context) {
    const { game, judge } = await tableGame(context);
    const { settings } = serverOf(context);
    if (nameKey(expansions) === "all") {
      settings.clear("expansions", game.id);
      return setupState(context, "Expansions set", line(`${game.name} now uses every expansion.`));
    }
    const names = namesIn(expansions)
      .filter((typed) => !BASE_GAME.test(nameKey(typed)))
      .map((typed) => judge.resolve(["expansion"], typed).name);
    const chosen = judge.expansions.filter(({ name }) => names.includes(name));
    settings.set("expansions", chosen.map(({ id }) => id).join(","), game.id);
    const used = listed(["the base game", ...chosen.map(({ name }) => name)]);
    return setupState(
      context,
      "Expansions set",
      line(`${game.name} now uses ${used}${chosen.length ? "" : " alone"}.`),
    );
  },
});
