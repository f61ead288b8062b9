import { publish } from "../../rules-index/store/save.js";
import { defineCommand } from "../framework/command.js";
import { bold, button, call, line, small } from "../framework/view.js";
import { draftsInput, requireDrafts } from "./drafts.js";

export default defineCommand({
  name: "rulebook publish",
  summary: "Make a previewed rulebook live",
  input: draftsInput,
  access: "admin",
  effect: "change",
  unlisted: true,
  run({ drafts }, context) {
    const { database, library } = context.app;
    const published = database.transaction(() =>
      requireDrafts(context, drafts).map((edition) => ({ ...edition, outcome: publish(database, edition.id) })),
    );
    const game = published[0]?.game ?? "";
    const pinned = library.history
      .documents(context.caller.serverId, game)
      .flat()
      .filter((edition) => edition.pinned && published.some(({ name }) => name === edition.name));
    const revised = published.filter(({ outcome }) => outcome === "new edition").slice(0, 3);
    return {
      result: { game, documents: published.map(({ name, title, outcome }) => ({ name, title, outcome })) },
      view: {
        title: "Published",
        tone: "good",
        body: [
          ...published.map(({ title, outcome }) => line(bold(title), `: ${outcome}.`)),
          ...pinned.map(({ title, label }) =>
            line(`This server stays pinned to ${title} (${label}) until you run /rulebook pin with no edition.`),
          ),
          small(`Look a rule up with /rule and the game ${game}, or make that the default with /setup game.`),
        ],
        controls: revised.map(({ name, title }) =>
          button(`Changes to ${title}`, call("changes", { game, document: name }), { opens: "new" }),
        ),
      },
    };
  },
});
