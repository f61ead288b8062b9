// The built bot's rate beside that of a discord.js bot that only echoes, through the stand-in on loopback.
// npm run build && npx tsx bench/load.ts [--rulebook PATH] [--count 20000] [--servers 1000] [--house-rules] [--distinct N]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Member } from "../test/stand-in/member.js";
import { inventedBook } from "./load/invented-book.js";
import { benchStage, ECHO, PRODUCT, terminal, type Usage, withBot } from "./load/measured-bot.js";
import { drive, entriesOf, mixedErrands, printTable, type Run, repeatedErrands } from "./load/traffic.js";

const WARM_UP = 2_000;
const IMPORTED_RULES = 3_000;
const PICTURES = 30;
const DISTURBANCE_PATIENCE_MS = 180_000;

const { values } = parseArgs({
  options: {
    rulebook: { type: "string" },
    count: { type: "string", default: "20000" },
    // A house rule on every server, which also keeps any answer from being remembered.
    "house-rules": { type: "boolean" },
    distinct: { type: "string" },
    servers: { type: "string", default: "1000" },
  },
});
const stage = await benchStage(values.rulebook);
const entries = await entriesOf(stage);
const servers = Array.from({ length: Number(values.servers) }, () => stage.server());
const members = [0, 1, 2].flatMap(() => servers.map((server) => server.member()));

async function steady(usage: () => Promise<Usage>): Promise<Run & { cpuMsEach: number; peakMb: number }> {
  const errands = values.distinct ? repeatedErrands(entries, Number(values.distinct)) : mixedErrands(entries);
  const warmUp = await drive(members, errands, (sent) => sent < WARM_UP);
  const before = await usage();
  const run = await drive(members, errands, (sent) => sent < Number(values.count));
  const { cpuMs, peakMb } = await usage();
  return { ...run, missed: run.missed + warmUp.missed, cpuMsEach: (cpuMs - before.cpuMs) / run.answered, peakMb };
}

async function upload(admin: Member): Promise<void> {
  const file = { name: "uploaded.md", bytes: inventedBook("Uploaded", IMPORTED_RULES) };
  await admin.press(await admin.run("rulebook add", { file, game: "uploaded" }), "Publish");
  await admin.run("search", { query: "kalormin", game: "uploaded" });
}

/** Whether it was drawn. Past its queue, the bot declines. */
async function picture(member: Member, index: number): Promise<boolean> {
  const offered = await member.suggest("tree", "faction", "");
  const reply = await member.run("tree", { faction: offered[index % offered.length]?.value ?? "" });
  return reply.files.length > 0;
}

/** The same traffic, for as long as an import at the terminal, an upload and a burst of pictures take. */
async function disturbed(usage: () => Promise<Usage>): Promise<object> {
  const file = join(stage.dataFolder, "imported.md");
  writeFileSync(file, inventedBook("Imported", IMPORTED_RULES));
  let deadline = Date.now() + DISTURBANCE_PATIENCE_MS;
  const disturbances = Promise.all([
    Promise.all(Array.from({ length: PICTURES }, (_, index) => picture(stage.server().member(), index))),
    terminal(stage, "import", file, "--game", "imported"),
    upload(stage.server().member({ admin: true })),
  ]).finally(() => {
    deadline = 0;
  });
  const [run, [drawn]] = await Promise.all([
    drive(members, mixedErrands(entries), () => Date.now() < deadline),
    disturbances,
  ]);
  console.log(
    `${drawn.filter(Boolean).length} of ${PICTURES} pictures asked for at once were drawn, and the rest declined`,
  );
  return { ...run, peakMb: (await usage()).peakMb };
}

try {
  // The product goes first, since it registers the commands that the driver sends to both.
  const [product, meanwhile] = await withBot(stage, PRODUCT, async (usage) => {
    for (const server of values["house-rules"] ? servers : []) {
      await server.member({ admin: true }).run("houserule add", { ref: "90.14", text: "A skip costs one trade good." });
    }
    return [await steady(usage), await disturbed(usage)] as const;
  });
  const echo = await withBot(stage, ECHO, steady);
  console.log(`${servers.length} servers, ${entries.length} sections`);
  printTable({ echo, tablejudge: product, "with imports and pictures": meanwhile });
  const share = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
  console.log(
    `Of the echo bot's rate: ${share(product.perSecond, echo.perSecond)} by the clock, ${share(echo.cpuMsEach, product.cpuMsEach)} by CPU time.`,
  );
} finally {
  await stage.close();
}
