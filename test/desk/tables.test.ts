import { expect, test } from "vitest";
import { MOVES_TO_UNDO } from "../../community/tables.js";
import { club } from "./club.js";

async function seated() {
  const world = await club();
  await world.run("table join", { faction: "sol" }, world.ann);
  const seats = async () => (await world.run("table show", {}, world.judge)).result.table?.seats;
  const ask = (question: string, who = world.ann) => world.run("ask", { question }, who);
  return { ...world, seats, ask };
}

test("a seat starts with its faction's technologies, or chooses them once", async () => {
  const { run, bob, seats } = await seated();
  expect((await seats())[0].technologies.toSorted()).toEqual(["Antimass Deflectors", "Neural Motivator"]);
  const joined = await run("table join", { faction: "Argent" }, bob);
  expect(joined.text).toContain("Still to choose");
  expect((await joined.choose("choose 2", "Plasma Scoring")).error?.code).toBe("bad-choice");
  expect((await joined.choose("choose 2", "Plasma Scoring,War Sun")).error?.code).toBe("bad-choice");
  await joined.choose("choose 2", "Plasma Scoring,Sarween Tools");
  expect((await joined.choose("choose 2", "Neural Motivator,Sarween Tools")).error?.code).toBe("changed");
  expect((await seats())[1]).toMatchObject({ technologies: ["Plasma Scoring", "Sarween Tools"], choosing: false });
});

test("a faction has one seat, which a judge can hand over with all that it holds", async () => {
  const { run, ann, bob, judge, seats } = await seated();
  await run("table gain", { technology: "grav drive" }, ann);
  expect((await run("table join", { faction: "Sol" }, bob)).error?.code).toBe("seat-taken");
  expect((await run("table join", { faction: "Sol" }, ann)).error?.code).toBe("already-seated");
  await run("table join", { faction: "Sol", player: bob.userId }, judge);
  expect(await seats()).toMatchObject([
    { player: bob.userId, technologies: expect.arrayContaining(["Gravity Drive"]) },
  ]);
});

test("questions use the seat in this channel only, and their own facts win", async () => {
  const { run, ann, ask } = await seated();
  await run("table gain", { technology: "Gravity Drive" }, ann);
  const yes = await ask("Can I research Fleet Logistics?");
  expect(yes.result.verdict).toBe("yes");
  expect(yes.text).toContain("at this table");
  expect((await ask("Can I research Fleet Logistics?", { ...ann, channelId: "71" })).result.verdict).toBe("depends");
  expect((await ask("I have only Neural Motivator. Can I research Fleet Logistics?")).result.verdict).toBe("no");
});

test("a yes is recorded once, with what it exhausted, and can be undone", async () => {
  const { run, ann, bob, seats, ask } = await seated();
  await run("table gain", { planets: "red, red" }, ann);
  const before = await seats();
  const yes = await ask("Can I research Magen Defense Grid?");
  await run("table join", { faction: "Hacan" }, bob);
  const recorded = await yes.press("Record this research");
  expect((await seats())[0]).toMatchObject({
    technologies: expect.arrayContaining(["Magen Defense Grid"]),
    exhausted: ["Red specialty"],
  });
  expect((await yes.press("Record this research")).error?.code).toBe("changed");
  await recorded.press("Undo");
  expect((await seats())[0]).toEqual(before[0]);
});

test("a yes that rests on what the seat lacks offers nothing to record", async () => {
  const { ask } = await seated();
  const yes = await ask("Can I research Magen Defense Grid with a red skip?");
  expect(yes.result.verdict).toBe("yes");
  expect(yes.view.controls.map(({ label }) => label)).not.toContain("Record this research");
});

test("cards are exhausted, readied and lost", async () => {
  const { run, ann, bob, seats, ask } = await seated();
  await run("table gain", { planets: "Mehar Xull, green" }, ann);
  await run("table exhaust", { cards: "mehar xull, green" }, ann);
  expect((await ask("Can I research Magen Defense Grid?")).result.verdict).toBe("no");
  expect((await run("table exhaust", { cards: "green" }, ann)).error?.code).toBe("already-exhausted");
  expect((await run("table exhaust", { cards: "Neural Motivator" }, ann)).error?.code).toBe("not-exhaustible");
  expect((await run("table lose", { cards: "War Sun" }, ann)).error?.code).toBe("not-held");
  await run("table lose", { cards: "green" }, ann);
  expect((await seats())[0]).toMatchObject({ planets: ["Mehar Xull"], exhausted: ["Mehar Xull"] });
  await run("table join", { faction: "Hacan" }, bob);
  await run("table ready", { everyone: true }, bob);
  expect((await ask("Can I research Magen Defense Grid?")).result.verdict).toBe("yes");
});

test("a gain is all or nothing, and only a judge can add what the rules bar", async () => {
  const { run, ann, judge, seats } = await seated();
  const before = await seats();
  expect((await run("table gain", { technology: "Sarween Tools, Neural Motivator" }, ann)).error?.code).toBe(
    "already-held",
  );
  expect((await run("table gain", { technology: "Sarween Tools, xyzzy" }, ann)).error?.code).toBe("unknown-name");
  expect((await run("table gain", { technology: "Production Biomes" }, ann)).error?.code).toBe("barred");
  expect((await run("table gain", {}, ann)).error?.code).toBe("usage");
  expect(await seats()).toEqual(before);
  expect(
    (await run("table gain", { technology: "Production Biomes", seat: "sol" }, judge)).result.warnings,
  ).toHaveLength(1);
});

test("two players who change the table at once both keep their change", async () => {
  const { run, ann, bob, seats } = await seated();
  await run("table join", { faction: "Hacan" }, bob);
  await Promise.all([ann, bob].map((who) => run("table gain", { technology: "Plasma Scoring" }, who)));
  expect((await seats()).map(({ technologies }) => technologies.includes("Plasma Scoring"))).toEqual([true, true]);
});

test("undo takes back one change at a time, the end of a game included, and an old button takes back nothing", async () => {
  const { run, ann, seats } = await seated();
  const gained = await run("table gain", { technology: "Sarween Tools" }, ann);
  const before = await seats();
  await run("table end", {}, ann);
  expect(await seats()).toBeUndefined();
  expect((await gained.press("Undo")).error?.code).toBe("changed");
  await run("table undo", {}, ann);
  expect(await seats()).toEqual(before);
  await run("table undo", {}, ann);
  expect((await run("table undo", {}, ann)).result).toEqual({
    table: null,
    undone: "Federation of Sol joined the table.",
  });
  expect((await run("table undo", {}, ann)).error?.code).toBe("no-table");
});

test("undo stops at its limit with the table still there", async () => {
  const { run, ann, seats } = await seated();
  for (let i = 0; i < MOVES_TO_UNDO + 2; i++) await run("table gain", { planets: "red" }, ann);
  for (let i = 0; i < MOVES_TO_UNDO; i++) expect((await run("table undo", {}, ann)).error).toBeUndefined();
  expect((await run("table undo", {}, ann)).error?.code).toBe("nothing-to-undo");
  expect((await seats())[0].planets).toHaveLength(2);
});

test("starting a table where another game is the default says that commands now follow the table", async () => {
  const { run, boss, ann, bob } = await club();
  await run("setup game", { game: "cardgame" }, boss);
  expect((await run("table join", { faction: "Sol" }, ann)).result.warnings).toEqual([
    "Until /table end, commands here are about Twilight Imperium 4, not Space card game.",
  ]);
  expect((await run("table join", { faction: "Hacan" }, bob)).result.warnings).toEqual([]);
});

test("a judge without a seat changes a table's only seat, and must name one of several", async () => {
  const { run, judge, ann, bob } = await club();
  const gain = (technology, who) => run("table gain", { technology }, who);
  await run("table join", { faction: "Sol" }, ann);
  expect((await gain("Gravity Drive", bob)).error.code).toBe("no-seat");
  expect((await gain("Gravity Drive", judge)).result.change).toBe("Federation of Sol gained Gravity Drive.");
  await run("table join", { faction: "Hacan" }, bob);
  expect((await gain("Sling Relay", judge)).error.code).toBe("no-seat");
});
