import { afterEach, expect, test, vi } from "vitest";
import { OPEN_PER_MEMBER, PINGS } from "../../community/disputes.js";
import { freshApp } from "../support/app.js";
import { club, peopleOf } from "./club.js";

afterEach(() => vi.useRealTimers());

test("pings are limited for each member, and a dispute past the limit is still posted", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { run, ann, bob, judge } = await club();
  const ping = async (who) => (await run("dispute", { question: "Whose turn?" }, who)).view.ping;
  for (let i = 0; i < PINGS.perMember; i++) expect(await ping(ann)).toBe("55");
  expect(await ping(ann)).toBeUndefined();
  expect(await ping(bob)).toBe("55");
  expect((await run("disputes", {}, judge)).result.total).toBe(PINGS.perMember + 2);
  expect((await run("disputes", { number: 1 }, judge)).view.ping).toBeUndefined();
  vi.advanceTimersByTime(PINGS.minutes * 60_000 + 1);
  expect(await ping(ann)).toBe("55");
});

test("one member can have only so many open", async () => {
  const { run, ann, bob } = await club();
  const open = async (who) => (await run("dispute", { question: "Pizza?" }, who)).error?.code;
  for (let i = 0; i < OPEN_PER_MEMBER; i++) expect(await open(ann)).toBeUndefined();
  expect([await open(ann), await open(bob)]).toEqual(["too-many", undefined]);
});

test("before any set-up it pings nobody, says so, and an admin can rule", async () => {
  const { run } = await freshApp();
  const { ann, boss } = peopleOf("1");
  const card = await run("dispute", { question: "Is pizza allowed?" }, ann);
  expect(card.view.ping).toBeUndefined();
  expect(card.text).toContain("no judges' role is set");
  expect(card.view.controls.map(({ label }) => label)).not.toContain("Uphold the verdict");
  expect((await card.submit("Write a ruling", { answer: "Yes." }, boss)).result.ruling.question).toBe(
    "Is pizza allowed?",
  );
  expect((await run("dispute", { question: "pizza allowed?" }, ann)).text).toMatch(
    /Similar earlier rulings\n+Judge's ruling #1/,
  );
});

test("a judge upholds the verdict that the card showed, with its facts, though the table has moved on", async () => {
  const { run, ann, judge } = await club();
  await run("table join", { faction: "Sol" }, ann);
  const card = await run("dispute", { question: "Can I research Fleet Logistics?" }, ann);
  await run("table gain", { technology: "Gravity Drive" }, ann);
  const { ruling } = (await card.press("Uphold the verdict", judge)).result;
  expect(ruling.answer).toMatch(/^No\. .*\(Read as: .*Federation of Sol had Antimass Deflectors and Neural Motivator/);
  expect(ruling.rules.map(({ address }) => address)).toContain("90.12");
});

test("a refused form leaves the dispute open and gives the judge's words back", async () => {
  const { run, ann, judge } = await club();
  const card = await run("dispute", { question: "Whose turn?" }, ann);
  const refused = await card.submit("Write a ruling", { answer: "A long, careful answer.", rules: "90.99" }, judge);
  expect(refused.error.message).toMatch(/no rule "90\.99"[\s\S]+A long, careful answer\./);
  expect((await run("disputes", {}, judge)).result.total).toBe(1);
});

test("a withdrawn dispute cannot be ruled on, and an old card does not settle a new dispute after an erasure", async () => {
  const { run, ann, boss } = await club();
  const card = await run("dispute", { question: "Can Sol research Gravity Drive?" }, ann);
  expect((await card.press("Withdraw")).view.title).toBe("Dispute #1: withdrawn");
  expect((await card.press("Uphold the verdict", boss)).error?.code).toBe("already-closed");
  await (await run("data erase", {}, boss)).press("Erase everything");
  expect((await run("dispute", { question: "Can Sol research Sarween Tools?" }, ann)).result.dispute.number).toBe(1);
  expect((await card.press("Uphold the verdict", boss)).error?.code).toBe("not-found");
});

test("the nearest rules are named as well as numbered", async () => {
  const { run, ann } = await club();
  expect((await run("dispute", { question: "Who announces a retreat first?" }, ann)).text).toContain(
    "│ 78 Space Combat ",
  );
});

test("an upheld verdict on a general question puts no full stop after the question mark", async () => {
  const { run, ann, judge } = await club();
  const card = await run("dispute", { question: "Do unit upgrades count as prerequisites?" }, ann);
  expect((await card.press("Uphold", judge)).result.ruling.answer).toMatch(/^No\. .* \(Read as: .*\?\)$/);
});
