// The built bot's memory over many interactions, and then with a book on every server.
// npm run build && npx tsx bench/memory.ts [--rulebook PATH] [--count 100000] [--servers 1000]
import { parseArgs } from "node:util";
import { openApp } from "../commands/app.js";
import { importDocuments } from "../commands/rulebooks/import-documents.js";
import { parseDocument } from "../rules-index/parse.js";
import { inventedBook } from "./load/invented-book.js";
import { benchStage, PRODUCT, type Usage, withBot } from "./load/measured-bot.js";
import { drive, type Errand, entriesOf, mixedErrands, printTable } from "./load/traffic.js";

const STEPS = 5;
const RULES_A_BOOK = 300;

const { values } = parseArgs({
  options: {
    rulebook: { type: "string" },
    count: { type: "string", default: "100000" },
    servers: { type: "string", default: "1000" },
  },
});
const stage = await benchStage(values.rulebook);
const servers = Array.from({ length: Number(values.servers) }, () => stage.server());

/** Each step has members that the bot has never seen. */
async function steps(
  count: number,
  errands: () => Errand,
  usage: () => Promise<Usage>,
  startMs: number,
): Promise<void> {
  const memory = async (): Promise<object> => {
    const { liveMb, residentMb, peakMb } = await usage();
    return { liveMb, residentMb, peakMb };
  };
  const rows: Record<string, object> = { [`started in ${Math.round(startMs)} ms`]: await memory() };
  for (let step = 1; step <= STEPS; step++) {
    // A step that is shorter than the list of servers goes on where the last one stopped.
    const first = (((step - 1) * count) / STEPS) % servers.length;
    const members = [...servers.slice(first), ...servers.slice(0, first)].map((server) => server.member());
    const { missed, slowestMs } = await drive(members, errands, (sent) => sent < count / STEPS);
    rows[`after ${(count * step) / STEPS}`] = { ...(await memory()), missed, slowestMs };
  }
  printTable(rows);
}

async function giveEachServerABook(): Promise<void> {
  const app = await openApp(stage.dataFolder);
  const source = { name: "own", files: [{ name: "own.md", bytes: Buffer.from(inventedBook("Own", RULES_A_BOOK)) }] };
  const parsed = await parseDocument(source);
  for (const { id } of servers)
    await importDocuments(app, { owner: id, game: { id: "own", name: "own" } }, [{ source, parsed }]);
  app.database.close();
}

const searchOwnBook: Errand = async (member) => {
  const reply = await member.run("search", { query: "player", game: "own" });
  if (!reply.choices.length) throw new Error(`The server's own book was not searched: ${reply.text}`);
};

try {
  const errands = mixedErrands(await entriesOf(stage));
  console.log(`Mixed commands from ${servers.length} servers`);
  await withBot(stage, PRODUCT, (usage, startMs) => steps(Number(values.count), errands, usage, startMs));
  await giveEachServerABook();
  console.log(`Each server in turn searching its own book of ${RULES_A_BOOK} rules, twice over`);
  await withBot(stage, PRODUCT, (usage, startMs) => steps(2 * servers.length, () => searchOwnBook, usage, startMs));
} finally {
  await stage.close();
}
