import { describe, expect, test } from "vitest";
import { club, peopleOf } from "./club.js";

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

test("a house rule on a subheading reaches the untitled rules after it, up to the next", async () => {
  const { run, judge, ann } = await club();
  await run("houserule add", { ref: "Technology Specialties", text: "Skips never exhaust." }, judge);
  const research = (planets) => run("research", { faction: "Sol", technology: "Fleet Logistics", planets }, ann);
  expect((await research("blue")).view.title).toBe("House rule applies. By the printed rules: Yes");
  const shownWith = async (ref) => (await run("rule", { ref }, ann)).result.houseRules.length;
  expect([await shownWith("90.12"), await shownWith("90.14"), await shownWith("90.17")]).toEqual([0, 1, 0]);
});
