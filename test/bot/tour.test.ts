import { afterAll, beforeAll, expect, test } from "vitest";
import { allCommands } from "../../commands/catalogue.js";
import type { Command } from "../../commands/framework/command.js";
import { optionsOf } from "../../commands/framework/options.js";
import type { Member } from "../stand-in/member.js";
import type { Reply } from "../stand-in/reply.js";
import { Stage } from "../stand-in/stage.js";

const listed = (await allCommands()).filter(({ unlisted, access }) => !unlisted && access !== "operator");
const TEXT = "Can *Sol* research War Sun? @everyone";

let stage: Stage;
beforeAll(async () => {
  stage = await Stage.open({ environment: { TABLEJUDGE_MEMBER_LIMIT: "0" } });
});
afterAll(() => stage.close());

/** Each required option gets the first value that the bot offers for it, or else any value of its type. */
async function fill(admin: Member, command: Command) {
  const options = {};
  for (const { name, type, choices, required } of optionsOf(command)) {
    const offered = command.suggest?.[name] ? await admin.suggest(command.name, name, "", options) : [];
    const any = {
      integer: 1,
      flag: true,
      role: "7",
      user: admin.id,
      file: { name: "a.md", bytes: "# A\n\n1.1 Roll.\n\n1.2 Draw." },
    };
    if (required) options[name] = offered[0]?.value ?? choices?.[0] ?? any[type] ?? (name === "game" ? "own" : TEXT);
  }
  return options;
}

/** Uses each control of a reply once, forms included, and gives what came back. */
async function useControls(admin: Member, reply: Reply): Promise<string[]> {
  const texts = [reply.text];
  for (const { type, custom_id, label, options } of reply.components) {
    if (label === "Dismiss") continue;
    const { reply: answer, modal } = await admin.interact(
      3,
      { custom_id, component_type: type, values: options && [options[0].value] },
      reply,
    );
    const components = modal?.components.map(({ component: { custom_id, options, value = "Yes." } }) => ({
      component: options ? { custom_id, values: [options[0].value] } : { custom_id, value },
    }));
    texts.push((answer ?? (await admin.interact(5, { custom_id, components }, reply)).reply).text);
  }
  return texts;
}

test.each(listed)("/$name and its controls give answers that Discord takes", async (command) => {
  const admin = stage.server().member({ admin: true });
  await admin.run("table join", { faction: "Sol" });
  await admin.run("ruling add", { question: TEXT, answer: TEXT, rules: "90.12" });
  await admin.run("houserule add", { ref: "90.12", text: TEXT });
  await admin.run("dispute", { question: TEXT });
  const texts = await useControls(admin, await admin.run(command.name, await fill(admin, command)));
  expect(texts.join("\n")).not.toMatch(
    /went wrong inside|has no option|There is no command|not one that tablejudge knows|has expired/,
  );
  expect(stage.discord.refusals).toEqual([]);
});
