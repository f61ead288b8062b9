import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import MarkdownIt from "markdown-it";
import { afterEach, describe, expect, test, vi } from "vitest";
import { EFFECTS, FACTIONS, PLANETS, TECHNOLOGIES, UNNAMED_PLANETS } from "../../adjudicator/ti4/facts/catalogue.js";
import { eraseExpired, KEPT_DAYS, serverJoined, serverLeft } from "../../commands/desk/lifecycle.js";
import { saveStoredCalls, storeCall } from "../../storage/stored-calls.js";
import { freshApp, upload } from "../support/app.js";
import { asUpload, club, exportedJson, FOG, harbourRules, peopleOf, REEF, rowsOf, WIND } from "./club.js";

const DAY_MS = 86_400_000;
const AWKWARD = "# Quince *is* <b>fine</b>\n1. [a](https://example.com) @everyone\n---\n👩‍⚖️\u00a0é";

afterEach(() => vi.useRealTimers());

async function furnished({ book = false } = {}) {
  const world = await club();
  const { run, boss, judge, ann } = world;
  await run("setup expansions", { expansions: "pok" }, boss);
  await run("setup game", { game: "ti4", here: true }, boss);
  await run("table join", { faction: "Sol" }, ann);
  await run("table gain", { technology: "Gravity Drive" }, ann);
  await run("ruling add", { question: AWKWARD, answer: "First.", rules: "90.12" }, judge);
  await run("ruling edit", { number: 1, answer: AWKWARD, reason: AWKWARD }, judge);
  await (await run("dispute", { question: "Can I research War Sun?" }, ann)).press("Uphold the verdict", judge);
  await run("dispute", { question: "Whose turn?" }, judge);
  await run("houserule add", { ref: "90.13", text: AWKWARD }, judge);
  await run("ruling add", { question: "Removed?", answer: "Yes." }, judge);
  await (await run("ruling remove", { number: 3 }, judge)).press("Delete it");
  if (book) {
    const file = upload("harbour.md", harbourRules(WIND, REEF));
    await (await run("rulebook add", { file, game: "harbour" }, boss)).press("Publish");
  }
  return { ...world, exported: exportedJson(await run("data export", {}, boss)) };
}

function withSeat(exported, ...changes) {
  const [{ channelId, moves }] = exported.tables;
  const seats = changes.map((change) => ({ ...moves[0].seats[0], ...change }));
  return { ...exported, tables: [{ channelId, moves: [{ ...moves[0], seats }] }] };
}

const onDisk = ({ dataFolder }, text: string): boolean =>
  readdirSync(dataFolder).some((name) => readFileSync(join(dataFolder, name)).includes(text));

describe("an export", () => {
  test("moves a server to another host with nothing lost, and a second import adds nothing", async () => {
    const { exported, ann, judge } = await furnished({ book: true });
    const { run } = await freshApp();
    for (let i = 0; i < 2; i++) {
      expect((await run("data import", { file: asUpload(exported), server: "1" })).error).toBeUndefined();
      expect(exportedJson(await run("data export", { server: "1" }))).toEqual(exported);
    }
    expect((await run("rule", { ref: "1.2", game: "harbour" }, ann)).text).toContain(REEF);
    expect((await run("ruling find", { query: "quince" }, ann)).result.rulings[0].answer).toBe(AWKWARD);
    expect((await run("table undo", {}, ann)).result.undone).toContain("gained Gravity Drive");
    expect((await run("ruling add", { question: "q", answer: "a" }, judge)).result.ruling.number).toBe(4);
  });

  test("joins another server's records without overwriting them, and says what changed", async () => {
    const { run, exported } = await furnished();
    const { boss } = peopleOf("2");
    await run("setup expansions", { expansions: "none" }, boss);
    for (const question of ["Ours?", "Also ours?"]) await run("ruling add", { question, answer: "Yes." }, boss);
    const { result, text } = await run("data import", { file: asUpload(exported) }, boss);
    expect(result).toMatchObject({
      added: { rulings: 2, disputes: 2, houseRules: 1 },
      kept: { settings: 1 },
      renumbered: 2,
    });
    expect(text).toContain("The judges' role is the other server's");
    expect((await run("setup show", {}, boss)).result).toMatchObject({ judgesRole: null, expansions: [] });
    expect((await run("ruling show", { number: 2 }, boss)).result.ruling.question).toBe("Also ours?");
    expect((await run("disputes", { number: 1 }, boss)).result.ruling).toMatchObject({
      number: 5,
      question: "Can I research War Sun?",
    });
  });

  test("that is old does not put an old edition back on show", async () => {
    const { run, boss, exported } = await furnished({ book: true });
    const file = upload("harbour.md", harbourRules(WIND, FOG, REEF));
    await (await run("rulebook add", { file, game: "harbour" }, boss)).press("Publish");
    expect((await run("data import", { file: asUpload(exported) }, boss)).result.kept.editions).toBe(1);
    expect((await run("rule", { ref: "1.2", game: "harbour" }, boss)).text).toContain(FOG);
  });

  test("is read however it was saved", async () => {
    const { run, exported } = await furnished();
    const text = JSON.stringify(exported, null, 2).replaceAll("\n", "\r\n");
    const forms = [Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, "utf16le"), gzipSync(text)];
    for (const [i, bytes] of forms.entries()) {
      const { boss } = peopleOf(`2${i}`);
      await run("data import", { file: upload("saved.TXT", bytes) }, boss);
      expect(exportedJson(await run("data export", {}, boss)).rulings).toEqual(exported.rulings);
    }
  });

  test("that is damaged, foreign, newer or too large is refused with the reason, and changes nothing", async () => {
    const { app, run, exported } = await furnished();
    const text = JSON.stringify(exported);
    const refusals = [
      ["", "is not an export"],
      [text.slice(0, -40), "cut short"],
      ['{"rulings": []}', "is not an export"],
      [JSON.stringify({ ...exported, version: 2 }), "newer tablejudge"],
      [JSON.stringify({ ...exported, houseRules: [{ ...exported.houseRules[0], text: "" }] }), "houseRules.0.text"],
      [text.replaceAll("Gravity Drive", "Gravy Boat"), '"Gravy Boat" under "technologies"'],
      [text.replace(/"faction":"[^"]+"/, '"faction":"sol"'), '"sol" under "faction"'],
      [JSON.stringify(withSeat(exported, { exhausted: ["Atlantis"] })), '"Atlantis" under "exhausted"'],
      [gzipSync(text).subarray(0, 200), "damaged"],
      [Buffer.from(text, "latin1"), "not UTF-8"],
      [gzipSync(Buffer.alloc(33 * 1024 * 1024, " ")), "over the limit of 32 MB"],
    ];
    for (const [contents, reason] of refusals) {
      expect(
        (await run("data import", { file: upload("x.json", contents) }, peopleOf("2").boss)).error?.message,
      ).toContain(reason);
    }
    expect(rowsOf(app.database, "2")).toEqual({});
  });

  test("may seat any faction, holding anything that the game has", async () => {
    const { run, exported } = await furnished();
    const [technologies, planets, effects] = [TECHNOLOGIES, [...PLANETS, ...UNNAMED_PLANETS], EFFECTS].map((rows) =>
      rows.map(({ name }) => name),
    );
    const held = { technologies, planets, effects, exhausted: [...technologies, ...planets, ...effects] };
    const file = asUpload(withSeat(exported, ...FACTIONS.map(({ name }) => ({ ...held, faction: name }))));
    expect((await run("data import", { file }, peopleOf("2").boss)).result?.added.tables).toBe(1);
  });

  test("keeps members' words as text in its Markdown", async () => {
    const { run, boss } = await furnished();
    const markdown = Buffer.from((await run("data export", {}, boss)).view.files[1].bytes).toString();
    const html = new MarkdownIt({ html: true }).render(markdown);
    expect(html.match(/(?<=<h\d>)[^<]+/g)).toEqual(["Rulings", "Ruling 1", "Ruling 2", "House rules", "House rule 1"]);
    expect(html).toContain("# Quince *is* &lt;b&gt;fine&lt;/b&gt;<br>\n1. [a](https://example.com) @everyone<br>\n---");
    expect(html).not.toMatch(/<(a|b|em|hr|ol|code)\b/);
    expect(html).toContain("Answer: First.");
  });
});

describe("forgetting a member", () => {
  test("takes the id out of every record and off the disk, and keeps the records", async () => {
    const { app, run, boss, judge, ann, bob, exported } = await furnished();
    storeCall(app.database, "1", `a call for ${ann.userId}`);
    saveStoredCalls(app.database);
    const asking = await run("data forget", {}, ann);
    expect(onDisk(app, ann.userId)).toBe(true);
    expect((await asking.press("Remove the id")).result.records).toBe(2);
    await (await run("data forget", { member: judge.userId }, boss)).press("Remove the id");
    expect([onDisk(app, ann.userId), onDisk(app, judge.userId)]).toEqual([false, false]);
    const anonymous = JSON.stringify(exported)
      .replaceAll(`"${ann.userId}"`, "null")
      .replaceAll(`"${judge.userId}"`, "null");
    expect(exportedJson(await run("data export", {}, boss))).toEqual(JSON.parse(anonymous));
    expect((await run("table join", { faction: "Sol" }, bob)).text).toContain("Gravity Drive");
  });
});

test("forgetting a member takes their mentions out of others' words", async () => {
  const { app, run, judge, ann, bob } = await club();
  const words = `May <@${ann.userId}> retreat?`;
  await run("ruling add", { question: words, answer: "No." }, judge);
  await run("ruling edit", { number: 1, answer: `Yes, <@!${ann.userId}> may.`, reason: ann.userId }, judge);
  await run("houserule add", { ref: "90.13", text: words }, judge);
  await run("dispute", { question: `Can <@${ann.userId}> research War Sun?` }, bob);
  expect((await (await run("data forget", {}, ann)).press("Remove the id")).result.records).toBe(3);
  expect(onDisk(app, ann.userId)).toBe(false);
  expect((await run("ruling find", { query: "retreat" }, bob)).result.rulings).toMatchObject([
    { question: "May someone retreat?", judge: judge.userId },
  ]);
});

describe("erasing", () => {
  test("needs a fresh confirmation of what was shown, from the admin who saw it", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { run, boss, judge } = await furnished();
    const erase = () => run("data erase", {}, boss);
    const first = await erase();
    expect(first.text).toContain("2 rulings, 1 house rule, 2 disputes, 1 table and 3 settings");
    expect((await run("data erase", { confirm: "yes" }, boss)).error?.code).toBe("not-confirmed");
    expect((await first.press("Erase everything", { ...boss, userId: "9" })).error?.code).toBe("not-confirmed");
    await run("ruling add", { question: "New?", answer: "Yes." }, judge);
    expect((await first.press("Erase everything")).error?.code).toBe("not-confirmed");
    const second = await erase();
    vi.advanceTimersByTime(20 * 60_000);
    expect((await second.press("Erase everything")).error?.code).toBe("not-confirmed");
    expect((await run("ruling list", {}, boss)).result.total).toBe(3);
  });

  test("leaves nothing of the server on the disk, its books and stored calls included", async () => {
    const { app, run, boss, ann } = await furnished({ book: true });
    storeCall(app.database, "1", "a stored call");
    saveStoredCalls(app.database);
    const traces = () => ["Quince", "quinc", REEF, ann.userId, "a stored call"].filter((text) => onDisk(app, text));
    expect(traces()).toHaveLength(5);
    await (await run("data erase", {}, boss)).press("Erase everything");
    expect(traces()).toEqual([]);
    expect(rowsOf(app.database)).toEqual({});
  });

  test("follows a removal only after the days stated, and not if the bot came back", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { app, run } = await freshApp();
    for (const id of ["1", "2", "3"]) await run("ruling add", { question: "q", answer: "a" }, peopleOf(id).boss);
    serverLeft(app, "1");
    serverLeft(app, "2");
    vi.advanceTimersByTime((KEPT_DAYS - 1) * DAY_MS);
    expect(await eraseExpired(app)).toBe(0);
    serverLeft(app, "1");
    serverJoined(app, "2");
    vi.advanceTimersByTime(2 * DAY_MS);
    expect(await eraseExpired(app)).toBe(1);
    expect(["1", "2", "3"].map((id) => app.community.of(id).rulings.count())).toEqual([0, 1, 1]);
  });

  test("drops ended games and withdrawn disputes after as long, and keeps the game that followed it", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { app, run, ann, bob } = await club();
    await run("table join", { faction: "Sol" }, ann);
    await run("table end", {}, ann);
    await run("table join", { faction: "Hacan" }, bob);
    await (await run("dispute", { question: "Withdrawn?" }, ann)).press("Withdraw");
    await run("dispute", { question: "Open?" }, ann);
    vi.advanceTimersByTime((KEPT_DAYS + 1) * DAY_MS);
    await eraseExpired(app);
    expect(rowsOf(app.database).disputes.map(({ question }) => question)).toEqual(["Open?"]);
    expect(rowsOf(app.database).table_moves.map(({ summary }) => summary)).toEqual([
      "Emirates of Hacan joined the table.",
    ]);
  });
});
