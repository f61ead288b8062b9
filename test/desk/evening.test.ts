import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { Stage } from "../stand-in/stage.js";

let stage: Stage;
beforeAll(async () => {
  stage = await Stage.open();
});
afterAll(() => stage.close());

test("an evening: set-up, a table, a dispute, a ruling, and the same question answered with the precedent", async () => {
  const server = stage.server();
  const role = server.role();
  const [admin, judge] = [server.member({ admin: true }), server.member({ roles: [role] })];
  const [ann, bob] = [server.member(), server.member()];

  await admin.run("setup game", { game: "ti4" });
  await admin.run("setup judges", { role });
  expect((await ann.run("setup show")).text).toContain(`Judges: @${role}`);

  await ann.run("table join", { faction: "Sol" });
  const joined = await bob.run("table join", { faction: "Winnu" });
  await bob.choose(joined, "Plasma Scoring");
  await ann.run("table gain", { planets: "blue" });

  const yes = await ann.run("ask", { question: "can I research Gravity Drive?" });
  expect(yes.title).toBe("Yes");
  expect(yes.text).toMatch(/Federation of Sol at this table/);
  await ann.press(yes, "Record this research");
  const second = await ann.run("ask", { question: "can I research Light/Wave Deflector?" });
  expect((await ann.press(second, "Record this research")).text).toContain("and exhausted Blue specialty");
  const table = (await bob.run("table show")).text;
  expect(table).toContain("Gravity Drive, Light/Wave Deflector");
  expect(table).toContain("Technologies: Plasma Scoring");

  const card = await bob.run("dispute", { question: "Can a deal be taken back after the trade goods changed hands?" });
  expect(card.pings).toEqual([role]);
  expect(card.private).toBe(false);
  expect(card.text).toContain("Nearest rules");
  expect((await judge.run("disputes")).text).toContain("#1 Can a deal be taken back");

  const modal = await judge.open(card, "Write a ruling");
  expect(await modal.submit({ answer: "No. Once anything is exchanged, the deal binds.", rules: "28" })).toBe(card);
  expect(card.title).toBe("Dispute #1: settled");
  expect(card.text).toContain("Judge's ruling #1: No. Once anything is exchanged, the deal binds.");
  expect(card.text).toContain(`Ruled by @${judge.id}`);
  expect(card.buttons).toEqual([]);
  expect((await judge.run("disputes")).title).toBe("No open disputes");

  const again = await ann.run("ask", { question: "we already swapped trade goods, can he take the deal back?" });
  expect(again.title).toBe("A judge has ruled on a similar question");
  expect(again.text).toContain("Once anything is exchanged, the deal binds.");
  expect(again.pings).toEqual([]);
  expect(await ann.readAll(await ann.run("rule", { ref: "28" }))).toContain("Judge's ruling #1");

  const disputed = await bob.run("dispute", { question: "Can I research War Sun?" });
  expect(disputed.text).toContain("The bot's verdict: No.");
  await judge.press(disputed, "Uphold the verdict");
  expect(disputed.text).toContain(`Verdict upheld by @${judge.id}`);
  expect(disputed.text).toContain("Winnu");

  await ann.run("table end");
  expect((await ann.run("table show")).text).toContain("No game is in progress here");
});

test("of two judges who press at once, one wins and the other is told in private", async () => {
  const server = stage.server();
  const judges = [server.member({ admin: true }), server.member({ admin: true })];
  const card = await server.member().run("dispute", { question: "Can Sol research Gravity Drive?" });
  const replies = await Promise.all(judges.map((judge) => judge.press(card, "Uphold the verdict")));
  const told = replies.filter((reply) => reply !== card);
  expect(told.map((reply) => [reply.private, reply.description])).toEqual([
    [true, "Dispute #1 was already settled, as ruling #1, so nothing was changed."],
  ]);
  expect((await judges[0].run("ruling list")).title).toBe("1 ruling");
});

test("a judge who loses the role while a form is open cannot send it", async () => {
  const server = stage.server();
  const role = server.role();
  await server.member({ admin: true }).run("setup judges", { role });
  const [judge, player] = [server.member({ roles: [role] }), server.member()];
  const card = await player.run("dispute", { question: "Can Sol research Gravity Drive?" });
  for (const label of ["Uphold the verdict", "Write a ruling"]) {
    expect(await player.press(card, label)).toMatchObject({
      private: true,
      description: expect.stringContaining("Only a judge"),
    });
  }
  const modal = await judge.open(card, "Write a ruling");
  judge.standing.roles = [];
  expect((await modal.submit({ answer: "Yes." })).text).toContain("Only a judge");
  expect(card.title).toContain("waiting for a judge");
});

test("members' words are shown as typed, ping nobody, and fit at their longest", async () => {
  const server = stage.server();
  const admin = server.member({ admin: true });
  const marks = "@everyone <@&1> **bold** [a](https://example.com) ||x||";
  const question = `${marks} ${"*_ deal ".repeat(200)}`.slice(0, 1000).trim();
  const card = await admin.run("dispute", { question });
  expect(card.pings).toEqual([]);
  expect(card.text).toContain("**bold** [a]");
  await (await admin.open(card, "Write a ruling")).submit({ answer: `${"_".repeat(1996)} end`, rules: "90.12, 90.13" });
  expect(await admin.readAll(await admin.run("ruling show", { number: "1" }))).toContain("_ end");
});

test("private replies by default cover look-ups, and never a dispute", async () => {
  const server = stage.server();
  await server.member({ admin: true }).run("setup replies", { visibility: "private" });
  const player = server.member();
  expect((await player.run("rule", { ref: "90.12" })).private).toBe(true);
  expect((await player.run("rule", { ref: "90.12", private: false })).private).toBe(false);
  expect((await player.run("dispute", { question: "Whose turn is it?" })).private).toBe(false);
  expect((await stage.server().member().run("rule", { ref: "90.12" })).private).toBe(false);
});

test("neither an outage nor a removal erases anything at once", async () => {
  const server = stage.server();
  const admin = server.member({ admin: true });
  await admin.run("ruling add", { question: "Is pizza allowed?", answer: "Yes." });
  server.becomeUnavailable();
  server.removeBot();
  server.addBot();
  expect((await admin.run("ruling list")).title).toBe("1 ruling");
});

test("an export downloaded from one server imports into another", async () => {
  const [from, to] = [stage.server().member({ admin: true }), stage.server().member({ admin: true })];
  await from.run("ruling add", { question: "Does a cocked die get rerolled?", answer: "Yes." });
  const exported = await from.run("data export");
  expect([exported.private, exported.buttons.includes("Share")]).toEqual([true, false]);
  expect((await to.run("data import", { file: exported.files[0] })).text).toContain("Added 1 ruling.");
  expect((await to.run("ruling find", { query: "coked dice reroll" })).text).toContain(
    "Does a cocked die get rerolled?",
  );
});

test("settling a copy of a dispute's card redraws the first, after a restart too", async () => {
  const server = stage.server();
  const [player, judge] = [server.member(), server.member({ admin: true }).in(server.channel())];
  const card = await player.run("dispute", { question: "Can Sol research Gravity Drive?" });
  await stage.restart();
  await judge.press(await judge.run("disputes", { number: "1", private: true }), "Uphold the verdict");
  await vi.waitFor(() => expect(card.title).toBe("Dispute #1: settled"), 30_000);
  expect(card.text).toContain(`Verdict upheld by @${judge.id}`);
  expect(card.buttons).toEqual([]);
});

test("a dispute is settled though its first card is out of the bot's reach, or on the server that exported it", async () => {
  const [from, to] = [stage.server(), stage.server()];
  const [exporter, importer] = [from.member({ admin: true }), to.member({ admin: true })];
  const card = await exporter.run("dispute", { question: "Is pizza allowed?" });
  await importer.run("data import", { file: (await exporter.run("data export")).files[0] });
  const withdrawn = async (judge) =>
    (await judge.press(await judge.run("disputes", { number: "1" }), "Withdraw")).title;
  expect(await withdrawn(importer)).toBe("Dispute #1: withdrawn");
  from.removeBot();
  expect(await withdrawn(exporter)).toBe("Dispute #1: withdrawn");
  await vi.waitFor(() => expect(stage.discord.refusals).toEqual([expect.stringContaining("Missing Access")]), 30_000);
  expect(card.title).toBe("Dispute #1: waiting for a judge");
});
