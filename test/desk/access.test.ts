import { describe, expect, test } from "vitest";
import { allCommands } from "../../commands/catalogue.js";
import { suggestions } from "../../commands/dispatch.js";
import { asUpload, club, exportedJson, peopleOf, rowsOf } from "./club.js";

const SOL = "Federation of Sol";

/** A server with one of everything, and the replies whose controls act on it. */
async function furnish(run, { boss, judge, ann, bob }, word: string) {
  await run("setup judges", { role: "55" }, boss);
  const joined = await run("table join", { faction: "Winnu" }, bob);
  await run("table join", { faction: "Sol" }, ann);
  await run("table gain", { planets: "red, green" }, ann);
  const exhausted = await run("table exhaust", { cards: "red" }, ann);
  const ruling = await run(
    "ruling add",
    { question: `Can Sol research ${word}?`, answer: word, rules: "90.12" },
    judge,
  );
  await run("ruling add", { question: `Old ${word}?`, answer: word }, judge);
  return {
    joined,
    exhausted,
    ruling,
    overturned: await run("ruling overturn", { number: 2 }, judge),
    houseRule: await run("houserule add", { ref: "90.12", text: word }, judge),
    dispute: await run("dispute", { question: "Can Sol research Gravity Drive?" }, ann),
    unsettled: await run("dispute", { question: `What of ${word}?` }, ann),
    yes: await run("ask", { question: "Can I research Gravity Drive?" }, ann),
    table: await run("table show", {}, ann),
    removal: await run("ruling remove", { number: 1 }, judge),
    erasure: await run("data erase", {}, boss),
    forgetting: await run("data forget", { member: ann.userId }, boss),
  };
}

/** Each control that changes something: its reply, its label, what it is sent with, and who may use it. */
const CONTROLS = [
  ["dispute", "Uphold the verdict", {}, "judge"],
  ["dispute", "Write a ruling", { answer: "Yes." }, "judge"],
  ["dispute", "Withdraw", {}, "ann"],
  ["ruling", "Amend", { answer: "Changed." }, "judge"],
  ["ruling", "Overturn", {}, "judge"],
  ["overturned", "Reinstate", {}, "judge"],
  ["removal", "Delete it", {}, "judge"],
  ["houseRule", "Edit", { text: "Changed." }, "judge"],
  ["joined", "choose 1", { technologies: "Plasma Scoring" }, "bob"],
  ["exhausted", "Undo", {}, "ann"],
  ["yes", "Record this research", {}, "ann"],
  ["table", "Ready everyone", {}, "ann"],
  ["erasure", "Erase everything", {}, "boss"],
  ["forgetting", "Remove the id", {}, "boss"],
] as const;

const ADMIN_CALLS = {
  "setup game": { game: "cardgame" },
  "setup judges": { role: "56" },
  "setup expansions": { expansions: "none" },
  "setup replies": { visibility: "private" },
  "setup reset": { setting: "judges" },
  "data export": {},
  "data import": { file: asUpload({}) },
  "data erase": {},
  "data forget": { member: "900000000000000003" },
};

const JUDGE_OR_PLAYER_CALLS = {
  disputes: {},
  "ruling add": { question: "q", answer: "a" },
  "ruling edit": { number: 1, answer: "a" },
  "ruling overturn": { number: 1 },
  "ruling remove": { number: 1 },
  "houserule add": { ref: "90.1", text: "t" },
  "houserule edit": { number: 1, text: "t" },
  "houserule remove": { number: 1 },
  "table join": { faction: "Hacan", player: "12" },
  "table show": {},
  "table gain": { technology: "Sarween Tools", seat: SOL },
  "table lose": { cards: "Neural Motivator", seat: SOL },
  "table exhaust": { cards: "green", seat: SOL },
  "table ready": { seat: SOL },
  "table leave": { seat: SOL },
  "table undo": {},
  "table end": {},
};

const OPEN_TO_MEMBERS = ["dispute", "ruling find", "ruling show", "ruling list", "houserule list", "setup show"];

async function twoServers() {
  const { app, run, ...people } = await club();
  const replies = await furnish(run, people, "quince");
  const neighbours = peopleOf("2");
  await furnish(run, neighbours, "medlar");
  return { app, run, people, neighbours, replies, stranger: { ...people.ann, userId: "13", roleIds: ["99"] } };
}

const world = await twoServers();

async function expectRefusal(attempt: () => Promise<{ error?: { code: string } }>, codes = ["forbidden"]) {
  const before = rowsOf(world.app.database);
  expect(codes).toContain((await attempt()).error?.code);
  expect(rowsOf(world.app.database)).toEqual(before);
}

/** Shows that a refusal was for who asked, and leaves the server as it was for the next test. */
async function expectAllowed(attempt: () => Promise<{ error?: unknown }>) {
  world.app.database.connection.exec("BEGIN");
  try {
    expect((await attempt()).error).toBeUndefined();
  } finally {
    world.app.database.connection.exec("ROLLBACK");
  }
}

describe("someone who may not", () => {
  test("has been tried on every command of the desk", async () => {
    const pressed = CONTROLS.map(([reply, label]) => world.replies[reply].control(label).call.command);
    const tried = new Set([
      ...Object.keys({ ...ADMIN_CALLS, ...JUDGE_OR_PLAYER_CALLS }),
      ...OPEN_TO_MEMBERS,
      ...pressed,
    ]);
    const names = (await allCommands()).map(({ name }) => name);
    expect(names.filter((name) => /^(dispute|ruling|houserule|table|setup|data)/.test(name)).sort()).toEqual(
      [...tried].sort(),
    );
  });

  test.each(Object.entries(ADMIN_CALLS))("is refused %s, even as a judge", async (name, options) => {
    await expectRefusal(() => world.run(name, options, world.stranger));
    await expectRefusal(() => world.run(name, options, world.people.judge));
  });

  test.each(Object.entries(JUDGE_OR_PLAYER_CALLS))("is refused %s, which a judge can run", async (name, options) => {
    await expectRefusal(() => world.run(name, options, world.stranger));
    if ("seat" in options) await expectRefusal(() => world.run(name, options, world.people.bob));
    await expectAllowed(() => world.run(name, options, world.people.judge));
  });

  test.each(CONTROLS)("cannot use the %s reply's %s", async (reply, label, values, who) => {
    await expectRefusal(() => world.replies[reply].submit(label, values, world.stranger));
    // An erasure cannot run inside a transaction; the last test here, and those of the data, run it.
    if (who !== "boss") await expectAllowed(() => world.replies[reply].submit(label, values, world.people[who]));
  });

  test.each([...OPEN_TO_MEMBERS, "table join", "data forget"])("is refused %s in a direct message", async (name) => {
    await expectRefusal(() => world.run(name, {}, { ...world.stranger, serverId: null }), ["server-only"]);
  });

  test("is offered no completions", async () => {
    const context = { app: world.app, caller: world.stranger };
    expect(await suggestions("disputes", "number", {}, context)).toEqual([]);
    expect(await suggestions("table lose", "cards", { seat: SOL }, context)).toEqual([]);
    expect(await suggestions("table lose", "seat", {}, context)).toEqual([]);
  });
});

describe("another server, with the same members, channel and numbers", () => {
  test.each(CONTROLS)("cannot use the %s reply's %s on either server", async (reply, label, values, who) => {
    const codes = ["not-found", "changed", "not-confirmed"];
    await expectRefusal(() => world.replies[reply].submit(label, values, world.neighbours[who]), codes);
  });

  test.each([
    ["ruling find", { query: "quince medlar" }],
    ["ruling show", { number: 1 }],
    ["ruling list", {}],
    ["houserule list", {}],
    ["disputes", {}],
    ["disputes", { number: 2 }],
    ["rule", { ref: "90.12" }],
    ["search", { query: "research prerequisites satisfy" }],
    ["ask", { question: "Can Sol research Gravity Drive?" }],
  ])("sees only its own in %s", async (name, options) => {
    const { result, view } = await world.run(name, options, world.neighbours.judge);
    expect(JSON.stringify([result, view.body, view.controls])).toContain("medlar");
    expect(JSON.stringify([result, view.body, view.controls])).not.toContain("quince");
  });

  test.each(["ruling show", "ruling edit", "houserule remove", "disputes"])(
    "is offered only its own by %s",
    async (name) => {
      const offered = async (number: string) =>
        JSON.stringify(
          await suggestions(name, "number", { number }, { app: world.app, caller: world.neighbours.judge }),
        );
      expect(await offered("")).toContain("medlar");
      expect(await offered("")).not.toContain("quince");
      expect(await offered("quince")).toBe("[]");
    },
  );

  test("exports only its own, and cannot name a server", async () => {
    const { boss } = world.neighbours;
    expect(JSON.stringify(exportedJson(await world.run("data export", {}, boss)))).not.toContain("quince");
    for (const name of ["data export", "data erase", "data forget"]) {
      await expectRefusal(() => world.run(name, { server: "1" }, boss));
    }
    await expectRefusal(() => world.run("data import", { file: asUpload({}), server: "1" }, boss));
  });

  test("a third server finds nothing by number, and its judges are not made by another's role", async () => {
    const { boss, judge } = peopleOf("3");
    for (const name of ["ruling show", "ruling overturn", "houserule remove", "disputes"]) {
      await expectRefusal(() => world.run(name, { number: 1 }, boss), ["not-found"]);
    }
    await expectRefusal(() => world.run("table show", {}, boss), ["no-table"]);
    await expectRefusal(() => world.run("disputes", {}, judge));
  });

  test("changes nothing of the first when it forgets a member and erases itself", async () => {
    const { boss, judge } = world.neighbours;
    const before = rowsOf(world.app.database, "1");
    await (await world.run("data forget", {}, judge)).press("Remove the id");
    await (await world.run("data erase", {}, boss)).press("Erase everything");
    expect(rowsOf(world.app.database, "2")).toEqual({});
    expect(rowsOf(world.app.database, "1")).toEqual(before);
  });
});
