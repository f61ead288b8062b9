import { beforeAll, describe, expect, it } from "vitest";
import { formOf } from "../../adjudicator/core/form.js";
import { judgeOf } from "../../adjudicator/games.js";
import { excerptFor } from "../../commands/rulings/quotation.js";
import { freshApp } from "../support/app.js";
import { seededPicker } from "../support/seeded.js";

let app;
let run;
beforeAll(async () => {
  ({ app, run } = await freshApp());
});

describe.each(["ti4", "cardgame", "alien-artifacts"])("the forms of %s", (game) => {
  it("lead through their own menus and buttons to a ruling whose citations are all in the index", async () => {
    const book = await app.library.book(app.library.requireGame(game, null), null);
    const pick = seededPicker(7);
    const ended = new Set();
    const { families } = await judgeOf(game);
    for (const family of families) {
      expect(family.restsOn.filter((address) => !book.cited(address))).toEqual([]);
      for (let walk = 0; walk < 6; walk++) {
        let reply = await run("check", { game, family: family.id });
        for (let asked = 0; reply.result.next?.choices; asked++) {
          expect(asked, `${family.id} keeps asking: ${reply.text}`).toBeLessThanOrEqual(formOf(family).size);
          const offered = reply.view.controls.filter(({ call }) => call.options.fact === reply.result.next.fact);
          const control = pick(offered);
          if (control.kind === "form") break;
          const chosen = control.kind === "menu" ? { value: pick(control.choices).value } : {};
          reply = await run(control.call.command, { ...control.call.options, ...chosen });
          expect(reply.error, family.id).toBeUndefined();
          expect(reply.result.steps.flatMap(({ cites }) => cites).filter((address) => !book.cited(address))).toEqual(
            [],
          );
        }
        if (reply.result.verdict !== "depends") ended.add(family.id);
      }
    }
    // The rest stop at a name, a text or a number, which has to be typed.
    expect(ended.size).toBeGreaterThan(families.length / 2);
  });
});

it("lets a misread fact be corrected, and rules again", async () => {
  const ruled = await run("ask", { question: "I only own Antimass Deflectors. Can I research Fleet Logistics?" });
  expect(ruled.result.verdict).toBe("no");
  const asked = await ruled.choose("Correct or add a fact", "owns");
  expect((await asked.submit("Enter", { value: "antimass, grav drive" })).result.verdict).toBe("yes");
});

it("reaches every fact of a family that has more than one menu holds", async () => {
  const ruled = await run("ask", { question: "Can Sol research Gravity Drive?" });
  const all = await ruled.choose("Correct or add a fact", "*");
  const { research } = (await judgeOf("ti4")).technology;
  const offered = all.view.controls.flatMap(({ choices }) => choices.map(({ value }) => value));
  expect(offered).toEqual([...formOf(research).keys()]);
  expect((await all.choose("Choose a fact", "someoneElse")).result.next.fact).toBe("someoneElse");
});

it("asks whether a card that is only mentioned is held, where the verdict turns on it", async () => {
  const asked = await run("ask", { question: "I own Antimass. Gravity Drive was my plan. Can I research Carrier II?" });
  expect(asked.result.answer).toBe("Is Gravity Drive held now, and readied?");
  expect((await asked.press("Yes")).result.verdict).toBe("yes");
  expect((await asked.press("No")).result.verdict).toBe("no");
});

it("quotes the rule on prerequisites once, and says a color's count once", async () => {
  const { text } = await run("ask", { question: "can i research carrier 2 with 2 blues" });
  expect(text).toContain("Owned: 2 blue technologies.");
  expect(text).toContain("Read as: Research: Carrier II; Owns: Blue technology ×2");
  expect(text.match(/90\.\d+\w? [A-Z]/g)).toEqual(["90.12 Y"]);
});

it("offers the names that a short word begins", async () => {
  const { error } = await run("research", { technology: "war" });
  expect(error.message).toMatch(/Did you mean .*War Sun/);
});

it("shows passages for a question that it cannot read", async () => {
  const { result, text } = await run("ask", { question: "what happens to ships in a gravity rift?" });
  expect([result.verdict, result.hits[0].address]).toEqual(["unknown", "41"]);
  expect(text).toContain("Nearest passages");
});

it("quotes the part of a long rule that a step rests on, and marks the cuts", () => {
  const rule = `${"Ships sail at dawn. ".repeat(20)}\n• Herring hides contraband from customs.\n${"Storms pass. ".repeat(20)}`;
  expect(excerptFor(rule, "The contraband is hidden from customs.")).toBe("… Herring hides contraband from customs. …");
  expect(excerptFor("Short.\n\nWhole.", "")).toBe("Short. Whole.");
});
