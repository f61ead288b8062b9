import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gatesOf, takeApart } from "../../../adjudicator/ti4/abilities/ability-text.js";

const sketch = (text) =>
  takeApart(text).parts.map(
    (part) => `${part.isCost ? "$" : ""}${part.may ? "?" : ""}${part.earlier.length ? ">" : ""}${part.text}`,
  );

describe("taking an ability's text apart", () => {
  it.each([
    ["Spend 2 ore to draw 1 map.", ["$Spend 2 ore", "draw 1 map"]],
    ["Exhaust this card and spend 1 ore; gain 1 map", ["$Exhaust this card", "$spend 1 ore", "gain 1 map"]],
    ["Return up to 2 boats to your harbour", ["Return up to 2 boats to your harbour"]],
    ["Return 1 boat to your harbour to gain 1 ore", ["$Return 1 boat to your harbour", "gain 1 ore"]],
    ["Gain 1 ore and 2 maps", ["Gain 1 ore", "gain 2 maps"]],
    ["Repair your boats and rafts", ["Repair your boats and rafts"]],
    ["Discard 1 map. Then, draw 2 maps.", ["Discard 1 map", ">draw 2 maps"]],
    ["Discard 1 map, and then draw 2 maps", ["Discard 1 map", ">draw 2 maps"]],
    ["Gain 1 ore. You may place 1 boat. Draw 1 map.", ["Gain 1 ore", "?You may place 1 boat", "Draw 1 map"]],
    ["You may choose to discard 1 map", ["?You may choose to discard 1 map"]],
  ])("%s", (text, parts) => {
    expect(sketch(text)).toEqual(parts);
  });

  it.each([
    ["ACTION: Gain 1 ore", "ACTION"],
    ["After you win a race, gain 1 ore", "After you win a race"],
    ["At the start of your turn:\nGain 1 ore", "At the start of your turn"],
    ["Gain 1 ore", undefined],
  ])("finds the timing of %j", (text, timing) => {
    expect(takeApart(text)).toMatchObject({ timing, parts: [{ verb: "gain" }] });
  });

  it('follows a chain of costs and "then"', () => {
    const { parts } = takeApart("Spend 1 ore to draw 1 map, then discard 1 map, then place 1 boat");
    expect(
      gatesOf(parts[3])
        .map(({ verb }) => verb)
        .sort(),
    ).toEqual(["discard", "draw", "spend"]);
  });

  it("finds each effect, in order, however they are joined", () => {
    const effect = fc.constantFrom("gain 1 ore", "draw 2 maps", "move 1 boat to a harbour", "discard up to 3 maps");
    const joint = fc.constantFrom(" and ", ", then ", ". ", "; ", ". Then, ", ", ");
    const property = fc.property(fc.array(fc.tuple(effect, joint), { minLength: 1, maxLength: 6 }), (pairs) => {
      const text = pairs.flat().slice(0, -1).join("");
      expect(takeApart(text).parts.map((part) => part.text)).toEqual(pairs.map(([words]) => words));
    });
    fc.assert(property, { seed: 1 });
  });
});
