import { describe, expect, test } from "vitest";
import { scratchFile, upload } from "../support/app.js";
import { club, FOG, harbourRules, REEF, WIND } from "./club.js";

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

test("a record whose rulebook has been removed says so, when a change needs its rules", async () => {
  const { run, boss } = await club();
  const file = upload("harbour.md", harbourRules(WIND, REEF));
  await (await run("rulebook add", { file, game: "harbour" }, boss)).press("Publish");
  await run("ruling add", { question: "q", answer: "a", rules: "1.1", game: "harbour" }, boss);
  await run("rulebook remove", { confirm: true }, boss);
  expect((await run("ruling edit", { number: 1, rules: "1.2" }, boss)).error.message).toContain("have been removed");
  expect((await run("ruling edit", { number: 1, answer: "b" }, boss)).error).toBeUndefined();
});
