import { describe, expect, test } from "vitest";
import { scratchFile, upload } from "../support/app.js";
import { club, FOG, harbourRules, peopleOf, REEF, WIND } from "./club.js";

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

describe("a house rule", () => {
  const TEXT = "Red technologies need one prerequisite fewer.";

  test("is shown beside its rule, and with those above and beneath it", async () => {
    const { run, judge, ann } = await club();
    await run("houserule add", { ref: "90.12", text: TEXT }, judge);
    for (const ref of ["90.12", "90.12b", "90", "90.11, 90.12"]) {
      expect((await run("rule", { ref }, ann)).result.houseRules).toMatchObject([{ address: "90.12", text: TEXT }]);
    }
    expect((await run("rule", { ref: "90" }, ann)).text).toMatch(/90\.12 [^\n]+\n\s*⚠ House rule #1, on 90\.12: Red/);
    expect((await run("rule", { ref: "90.13" }, ann)).text).not.toContain(TEXT);
  });

  test.each(["90.12", "90"])(
    "on %s comes before a verdict that rests on it, which does not claim to weigh it",
    async (ref) => {
      const { run, judge, ann } = await club();
      const question = "Can Sol research Gravity Drive?";
      await run("houserule add", { ref: "1.16", text: "Unrelated." }, judge);
      expect((await run("ask", { question }, ann)).view.title).toBe("Yes");
      await run("houserule add", { ref, text: TEXT }, judge);
      const { view, text, result } = await run("ask", { question }, ann);
      expect(view).toMatchObject({ title: "House rule applies. By the printed rules: Yes", tone: "caution" });
      expect(text.indexOf(TEXT)).toBeLessThan(text.indexOf(result.answer));
      expect(result).toMatchObject({
        verdict: "yes",
        houseRules: [{ text: TEXT }],
        notice: expect.stringContaining("not weighed"),
      });
      expect((await run("dispute", { question }, ann)).text).toMatch(
        /verdict, without the house rule[\s\S]+Red technologies/,
      );
    },
  );

  test("is edited, moved and removed", async () => {
    const { run, judge } = await club();
    const card = await run("houserule add", { ref: "90.12", text: TEXT }, judge);
    await card.submit("Edit", { text: "Blue instead." });
    expect((await card.submit("Edit", { text: "Green." })).error?.code).toBe("changed");
    await run("houserule edit", { number: 1, ref: "90.13" }, judge);
    expect((await run("houserule list", {}, judge)).result.houseRules).toMatchObject([
      { address: "90.13", text: "Blue instead." },
    ]);
    expect((await run("houserule remove", { number: 1 }, judge)).text).toContain("Blue instead.");
    expect((await run("rule", { ref: "90.13" }, judge)).result.houseRules).toEqual([]);
  });
});

describe("with a new edition", () => {
  async function harbour() {
    const world = await club();
    const publish = async (...rules: string[]) => {
      const sources = [scratchFile("harbour.md", harbourRules(...rules))];
      expect((await world.run("import", { sources, game: "harbour" })).error).toBeUndefined();
    };
    await publish(WIND, REEF);
    await world.run("setup game", { game: "harbour" }, world.boss);
    await world.run("ruling add", { question: "Does an empty ship stop?", answer: "Yes.", rules: "1.2" }, world.judge);
    await world.run("houserule add", { ref: "1.2", text: "Reefs take two crates." }, world.judge);
    return { publish, run: (name, options = {}) => world.run(name, options, world.judge) };
  }

  test("rulings and house rules follow a rule that moves", async () => {
    const { publish, run } = await harbour();
    await publish(WIND, FOG, REEF);
    expect((await run("rule", { ref: "1.2" })).result).toMatchObject({ rulings: [], houseRules: [] });
    expect((await run("ruling find", { query: "1.3" })).result.rulings).toMatchObject([{ number: 1 }]);
    expect((await run("rule", { ref: "1.3" })).result).toMatchObject({
      rulings: [{ review: false, rules: [{ address: "1.3", cited: { address: "1.2", text: REEF } }] }],
      houseRules: [{ address: "1.3", review: null }],
    });
  });

  test("the form to amend a ruling does not offer a removed rule's number, which another has taken", async () => {
    const { publish, run } = await harbour();
    await publish(WIND, FOG);
    const card = await run("ruling show", { number: 1 });
    expect(card.text).toContain("what was 1.2 is no longer in the rules");
    expect(card.control("Amend").fields.find(({ option }) => option === "rules").value).toBeUndefined();
  });

  test("they are flagged when its words change, until a judge confirms them", async () => {
    const { publish, run } = await harbour();
    await publish(WIND, FOG, REEF.replace("stops there and ", ""));
    expect((await run("rule", { ref: "1.3" })).text.match(/Needs review: 1\.3 has been reworded/g)).toHaveLength(2);
    expect((await run("ruling list", { review: true })).result.total).toBe(1);
    const card = await run("ruling show", { number: 1 });
    expect(card.text).toContain(REEF);
    await card.press("It still holds");
    await run("houserule edit", { number: 1 });
    expect((await run("rule", { ref: "1.3" })).text).not.toContain("Needs review");
    expect((await run("ruling list", { review: true })).result.total).toBe(0);
  });

  test("they are flagged, and not shown under its successor, when it is gone", async () => {
    const { publish, run } = await harbour();
    await publish(WIND, FOG);
    expect((await run("rule", { ref: "1.2" })).result).toMatchObject({ rulings: [], houseRules: [] });
    expect((await run("houserule list")).text).toContain("Needs review: what was 1.2 is no longer in the rules");
    expect((await run("ruling list", { review: true })).result.total).toBe(1);
  });
});

test("a search finds a house rule by its own words, once, in its game and on its server alone", async () => {
  const { run, judge, ann } = await club();
  await run("houserule add", { ref: "90.12", text: "Ignore one prerequisite on Fridays." }, judge);
  for (const query of ["friday", "ignore a prerequisite"]) {
    const { result, text } = await run("search", { query }, ann);
    expect(result.houseRules.map(({ number }) => number)).toEqual([1]);
    expect(text.match(/House rule #1/g)).toHaveLength(1);
  }
  expect((await run("search", { query: "friday combat" }, ann)).result.houseRules).toEqual([]);
  expect((await run("search", { query: "friday", game: "cardgame" }, ann)).result.houseRules).toEqual([]);
  expect((await run("search", { query: "friday" }, peopleOf("2").ann)).result.houseRules).toEqual([]);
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

describe("when the full book arrives", () => {
  const BOOK = `# Rules

## 58. Movement

58.1 Ships set out together.

58.2 They follow one lane.

58.3 They stop at a blockade.

58.4 They arrive at dusk.

## Card notes

### Gravity Drive

It works once for each activation.

### Sling Relay (Technology)

The new ship must be paid for.
`;
  async function arriving() {
    const world = await club();
    const file = upload("faq.md", BOOK);
    const publish = async () => (await world.run("rulebook add", { file, game: "ti4" }, world.boss)).press("Publish");
    return { ...world, publish };
  }

  test("a ruling that cited a rule by its number alone needs no review", async () => {
    const { run, judge, ann, publish } = await arriving();
    await run("ruling add", { question: "When?", answer: "Late.", rules: "58.4" }, judge);
    await publish();
    const { result } = await run("rule", { ref: "58.4" }, ann);
    expect(result.section.text).toBe("They arrive at dusk.");
    expect(result.rulings).toMatchObject([{ number: 1, review: false }]);
  });

  test("what is attached to a card shows with the book's notes on it, and the other way round", async () => {
    const { run, judge, ann, publish } = await arriving();
    await run("houserule add", { ref: "Gravity Drive", text: "Banned." }, judge);
    await run("ruling add", { question: "Twice?", answer: "No.", rules: "Gravity Drive" }, judge);
    await publish();
    const { result } = await run("rule", { ref: "Gravity Drive" }, ann);
    expect(result).toMatchObject({
      section: { text: "It works once for each activation." },
      houseRules: [{ number: 1 }],
      rulings: [{ number: 1 }],
    });
    await run("houserule add", { ref: "Sling Relay (Technology)", text: "Banned too." }, judge);
    const verdict = await run("research", { faction: "Sol", technology: "Sling Relay" }, ann);
    expect(verdict.result.houseRules).toMatchObject([{ number: 2, cited: { text: "The new ship must be paid for." } }]);
    expect(verdict.view.title).toContain("House rule applies");
  });
});

test("a house rule is not added twice to one rule, nor edited into another's twin", async () => {
  const { run, judge } = await club();
  const add = async (ref, text) => (await run("houserule add", { ref, text }, judge)).error?.message;
  expect(await add("90.12", "Skips give +1.")).toBeUndefined();
  expect(await add("§90.12", "skips  give +1")).toContain("House rule #1 already says that about 90.12");
  expect([await add("90.12", "Skips give -1."), await add("90.13", "Skips give +1.")]).toEqual([undefined, undefined]);
  const edit = async (options) => (await run("houserule edit", options, judge)).error?.code;
  expect([await edit({ number: 3, ref: "90.12" }), await edit({ number: 1, text: "skips give +1" })]).toEqual([
    "repeated",
    undefined,
  ]);
});

test("a record whose rulebook has been removed says so, when a change needs its rules", async () => {
  const { run, boss } = await club();
  const file = upload("harbour.md", harbourRules(WIND, REEF));
  await (await run("rulebook add", { file, game: "harbour" }, boss)).press("Publish");
  await run("ruling add", { question: "q", answer: "a", rules: "1.1", game: "harbour" }, boss);
  await run("rulebook remove", { confirm: true }, boss);
  expect((await run("ruling edit", { number: 1, rules: "1.2" }, boss)).error.message).toContain("have been removed");
  expect((await run("ruling edit", { number: 1, answer: "b" }, boss)).error).toBeUndefined();
});

test("a house rule on a subheading reaches the untitled rules after it, up to the next", async () => {
  const { run, judge, ann } = await club();
  await run("houserule add", { ref: "Technology Specialties", text: "Skips never exhaust." }, judge);
  const research = (planets) => run("research", { faction: "Sol", technology: "Fleet Logistics", planets }, ann);
  expect((await research("blue")).view.title).toBe("House rule applies. By the printed rules: Yes");
  const shownWith = async (ref) => (await run("rule", { ref }, ann)).result.houseRules.length;
  expect([await shownWith("90.12"), await shownWith("90.14"), await shownWith("90.17")]).toEqual([0, 1, 0]);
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
