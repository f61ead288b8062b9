import { describe, expect, test } from "vitest";
import { upload } from "../support/app.js";
import { club, harbourRules, REEF, WIND } from "./club.js";

const SKIP = {
  question: "Can one specialty planet cover two prerequisites?",
  answer: "No, only one.",
  rules: "LRR 90.13, §90.12(c)",
};

describe("a ruling", () => {
  test("keeps its number, judge and the words of its rules, and shows in look-ups", async () => {
    const { run, judge, ann } = await club();
    const { ruling } = (await run("ruling add", SKIP, judge)).result;
    const { section } = (await run("rule", { ref: "90.13" }, ann)).result;
    expect(ruling).toMatchObject({ number: 1, judge: judge.userId, status: "standing", authority: "ruling" });
    expect(ruling.rules.map(({ address }) => address)).toEqual(["90.13", "90.12c"]);
    expect(ruling.rules[0].cited.text).toBe(section.text);
    for (const [name, options] of [
      ["rule", { ref: "90.13" }],
      ["rule", { ref: "90.12" }],
      ["search", { query: "specialty prerequisites" }],
      ["ask", { question: "could a specialty planet cover 2 prerequisites" }],
    ]) {
      const { result, text } = await run(name, options, ann);
      expect(result.rulings.map(({ number }) => number)).toEqual([1]);
      expect(text).toContain("Judge's ruling #1");
    }
    expect((await run("rule", { ref: "90.14" }, ann)).result.rulings).toEqual([]);
    expect((await run("search", { query: "specialty combat" }, ann)).result.rulings).toEqual([]);
  });

  test("is found by a search that no passage matches", async () => {
    const { run, judge, ann } = await club();
    await run("ruling add", { question: "Is pizza allowed?", answer: "Away from the board." }, judge);
    const found = await run("search", { query: "pizza" }, ann);
    expect([found.empty, found.result.hits, found.result.rulings.length]).toEqual([undefined, [], 1]);
  });

  test("is not saved with a rule that does not exist or is only a guess", async () => {
    const { run, judge } = await club();
    for (const rules of ["90.12, 90.99", "gravty driv"]) {
      expect((await run("ruling add", { ...SKIP, rules }, judge)).error?.code).toBe("not-found");
    }
    expect((await run("ruling list", {}, judge)).result.total).toBe(0);
  });

  test("can cite a rule that only the full book has", async () => {
    const { run, judge } = await club();
    const { result } = await run("ruling add", { ...SKIP, rules: "58.4(b)" }, judge);
    expect(result.ruling.rules).toMatchObject([{ address: "58.4b", review: null }]);
    expect((await run("rule", { ref: "58.4b" }, judge)).text).toContain("Cites 58.4b");
  });

  test("is amended, overturned and reinstated with its history kept", async () => {
    const { run, judge, otherJudge, ann } = await club();
    await run("ruling add", SKIP, judge);
    await run("ruling edit", { number: "#1", answer: "One each time.", rules: "90.14", reason: "Clearer" }, otherJudge);
    expect((await run("rule", { ref: "90.13" }, ann)).result.rulings).toEqual([]);
    expect((await run("rule", { ref: "90.14" }, ann)).text).toContain("One each time.");

    const overturned = await run("ruling overturn", { number: 1, reason: "Misread" }, judge);
    expect((await run("rule", { ref: "90.14" }, ann)).result.rulings).toEqual([]);
    expect((await run("ask", { question: SKIP.question }, ann)).result.rulings).toEqual([]);
    expect((await run("ruling find", { query: "specialty" }, ann)).text).toContain("#1 (overturned)");
    expect((await run("ruling edit", { number: 1, answer: "x" }, judge)).error?.code).toBe("overturned");

    const { result, text } = await overturned.press("Reinstate");
    expect(result.history.map(({ action, answer, reason }) => [action, answer, reason])).toEqual([
      ["made", "No, only one.", null],
      ["amended", "One each time.", "Clearer"],
      ["overturned", "One each time.", "Misread"],
      ["reinstated", "One each time.", null],
    ]);
    expect(text).toContain("The answer was: No, only one.");
    expect((await run("rule", { ref: "90.14" }, ann)).result.rulings).toHaveLength(1);
  });

  test("amended by two judges from one card keeps the first, and gives the second their words back", async () => {
    const { run, judge, otherJudge } = await club();
    const card = await run("ruling add", SKIP, judge);
    const [first, second] = await Promise.all([
      card.submit("Amend", { answer: "First." }, judge),
      card.submit("Amend", { answer: "Second." }, otherJudge),
    ]);
    expect(first.result.ruling.answer).toBe("First.");
    expect(second.error).toMatchObject({ code: "changed", message: expect.stringContaining("Second.") });
  });

  test("is deleted only after confirming, and its number is not used again", async () => {
    const { run, judge } = await club();
    await run("ruling add", SKIP, judge);
    const asking = await run("ruling remove", { number: 1 }, judge);
    expect((await run("ruling list", {}, judge)).result.total).toBe(1);
    await asking.press("Delete it");
    expect((await run("ruling find", { query: "specialty" }, judge)).result.rulings).toEqual([]);
    expect((await run("ruling add", SKIP, judge)).result.ruling.number).toBe(2);
  });

  test("among many is reached through the list", async () => {
    const { run, judge } = await club();
    for (let i = 1; i <= 27; i++)
      await run("ruling add", { question: `q${i}`, answer: "a", rules: i % 2 ? "90.12a" : "1.1" }, judge);
    const numbers = ({ result }) => result.rulings.map(({ number }) => number);
    expect(numbers(await (await run("ruling list", {}, judge)).press("Older rulings"))).toEqual([2, 1]);
    const rule = await run("rule", { ref: "90.12" }, judge);
    expect(numbers(rule)).toEqual([27, 25, 23]);
    expect(numbers(await rule.press("All 14 rulings"))).toHaveLength(14);
  });
});

test("a rule that only the full book has is not quoted as its topic's title", async () => {
  const { run, judge } = await club();
  const { text } = await run("ruling add", { question: "Through?", answer: "No.", rules: "58.4" }, judge);
  expect(text).toContain("58.4 (a rule of Movement that only the full book has)");
});

test("a ruling names the book that it quotes by its title", async () => {
  const { run, boss } = await club();
  const file = upload("scan_0042.md", harbourRules(WIND, REEF));
  await (await run("rulebook add", { file, game: "harbour" }, boss)).press("Publish");
  const { text } = await run("ruling add", { question: "q", answer: "a", rules: "1.1", game: "harbour" }, boss);
  expect(text).toContain("as they then stood, from Harbour (");
});

test("a verdict's title says when a judge has ruled on the question", async () => {
  const { run, judge, ann } = await club();
  const question = "Can Sol research Gravity Drive?";
  expect((await run("ask", { question }, ann)).view.title).toBe("Yes");
  await run("ruling add", { question, answer: "Not in this league." }, judge);
  expect((await run("ask", { question }, ann)).view.title).toBe("Yes. A judge has ruled on a similar question");
});

test("a search that finds no rule finds a ruling by its answer", async () => {
  const { run, judge, ann } = await club();
  await run("ruling add", { question: "Can a move be undone?", answer: "Not in a league, for ships." }, judge);
  const found = async (query) => (await run("search", { query }, ann)).result.rulings.length;
  expect([await found("league"), await found("ships")]).toEqual([1, 0]);
});

test.each([
  ["90,12", ["90.12"]],
  ["rule 90,12", ["90.12"]],
  ["90,91", ["90", "91"]],
  ["28,29", ["28", "29"]],
])("%j cites %j", async (rules, cited) => {
  const { run, judge } = await club();
  const { ruling } = (await run("ruling add", { question: "q", answer: "a", rules }, judge)).result;
  expect(ruling.rules.map(({ address }) => address)).toEqual(cited);
});
