import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { ask } from "../../adjudicator/ask.js";
import { defineFamily } from "../../adjudicator/core/family.js";
import { metIf } from "../../adjudicator/core/step.js";
import { Lexicon } from "../../adjudicator/reader/lexicon.js";
import { Reading } from "../../adjudicator/reader/reading.js";
import { tag } from "../../adjudicator/reader/tagging.js";

const lexicon = new Lexicon({
  terms: {
    state: { tangled: [], stormproof: [] },
    stat: { speed: [], height: [] },
    time: { _gusts: ["when ability"] },
  },
  context: { verb: { fly: ["flew"], land: [], mend: [] } },
  background: { thing: { kite: [], hill: [] } },
  topics: { stormproof: ["Storms"], fly: ["Flying"] },
});

const fly = defineFamily({
  id: "fly",
  title: "Can this kite fly?",
  restsOn: ["Flying"],
  facts: z.object({ tangled: z.boolean().default(false) }),
  rule: (facts) => [metIf(!facts.tangled, "A kite flies unless it is tangled.", "Flying")],
  read: (reading) => (reading.asks("fly", "land") ? { facts: { tangled: reading.flag("tangled") } } : undefined),
});

const judge = { families: [fly], lexicon: () => lexicon };
const reading = (text) => new Reading(tag(text, lexicon, { quoted: false }));

function asked(text) {
  const { clauses, tokens, form } = reading(text).tagged;
  const words = clauses.filter(({ role }) => role === "asked").flatMap(({ start, end }) => tokens.slice(start, end));
  return [form, words.map(({ word }) => word).join(" ")];
}

describe("finding the question", () => {
  it.each([
    ["my kite is tangled can it fly", "yes-no", "can it fly"],
    ["If I mend it on the hill is that still legal?", "yes-no", "is that still legal"],
    ["When I mend a kite do the others fly?", "yes-no", "do the others fly"],
    ["If I choose to mend it do I get to fly?", "yes-no", "do i get to fly"],
    ["when the wind drops do red kites land?", "yes-no", "do red kites land"],
    ["Bo has a kite. Can I, a guest, fly it?", "yes-no", "can i fly it"],
    ["If I do the mending, can it fly?", "yes-no", "can it fly"],
    ["Can my kite (a red kite) fly on a hill?", "yes-no", "can my kite fly on a hill"],
    ["I have a kite. I want to fly it. Is that legal?", "yes-no", "i want to fly it"],
    ["Is it true that if it is tangled, it can fly?", "yes-no", "it can fly"],
    ["Can it fly if Bo, my friend, is already on the hill?", "yes-no", "can it fly"],
    ["cannot vs cannot: does my kite fly?", "yes-no", "does my kite fly"],
    ["does my when ability fly", "yes-no", "does my when ability fly"],
    ['Do "when it lands" kites fly?', "yes-no", "do when it lands kites fly"],
    ["From which hill do I fly?", "open", "from which hill do i fly"],
    ["Can it fly? Can it land?", "several", "can it land"],
    ["What if it is tangled — can it fly?", "yes-no", "can it fly"],
    ["What if it is tangled? Can it fly?", "yes-no", "can it fly"],
    ["Can it fly? What if it is tangled?", "several", "what"],
    ["My kite flew.", "none", ""],
  ])("%s", (text, form, clause) => {
    expect(asked(text)).toEqual([form, clause]);
  });
});

describe("ruling as it was asked", () => {
  it.each([
    ["Can my kite fly?", "yes"],
    ["Can't my kite fly?", "yes"],
    ["Is it true that my kite can't fly?", "no"],
    ["Does my kite land?", "no"],
    ["Does being tangled stop a kite from flying?", "yes"],
    ["So being tangled doesn't let my kite fly, right?", "yes"],
    ["My kite isn't tangled. Can it fly?", "yes"],
    ["My friend says my tangled kite can't fly. Is he right?", "yes"],
    ["I mended my kite. Can it fly?", "yes"],
    ["Can my tagnled kite fly?", "no"],
    ["Not sure if my kite is tangled. Can it fly?", "depends"],
    ["Can I mend and fly my kite?", "unknown"],
    ["I didn't mend my kite. Can it fly?", "unknown"],
    ["Can my kite fly backwards?", "unknown"],
    ["My kite almost got tangled. Can it fly?", "unknown"],
    ["Is it usable to fly?", "unknown"],
    ["I spend all day here. Can my kite fly?", "yes"],
  ])("%s", (question, verdict) => {
    expect(ask(judge, question).verdict).toBe(verdict);
  });

  it("points to the rules of a topic that it cannot rule on", () => {
    expect(ask(judge, "What is stormproof for?")).toMatchObject({ verdict: "unknown", near: ["Storms"] });
    expect(ask(judge, "Can a stormproof kite fly?")).toMatchObject({ family: "fly", near: ["Flying", "Storms"] });
  });

  it("lists the words of a statement that it passed over", () => {
    expect(ask(judge, "My kite is soggy. Can it fly?").assumed).toContain('"soggy" changes nothing');
  });

  it("can insist that statements are read whole", () => {
    const doubts = (text) => {
      const read = reading(text);
      read.insistOnStatements("mend");
      return read.doubts.length;
    };
    expect(["My kite is soggy.", "I mended my kite.", "It is soggy. I have a kite."].map(doubts)).toEqual([1, 1, 0]);
  });

  it("takes any text", () => {
    const words = fc.constantFrom(..."can my kite not fly ? , ( ) \" if is that 3 or Bo's tangled".split(" "));
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(words).map((some) => some.join(" ")),
    );
    const ruled = (question) => ["yes", "no"].includes(ask(judge, question).verdict);
    fc.assert(
      fc.property(text, (question) => !ruled(question) || question.includes("fly")),
      { seed: 5, numRuns: 500 },
    );
  });
});

describe("what goes with a term", () => {
  it.each(["speed 5 height 2", "5 speed 2 height", "speed 5 and height 2", "height is 2, speed is 5"])("%s", (text) => {
    expect([reading(text).amount("height"), reading(text).amount("speed")]).toEqual([2, 5]);
  });

  it.each([
    ["my kite", "mine"],
    ["a kite of mine", "mine"],
    ["my opponent's kite", "theirs"],
    ["an opponents kite", "theirs"],
    ["their own kite", "theirs"],
    ["Sam's kite", "theirs"],
    ["a kite my opponent controls", "theirs"],
    ["a kite", undefined],
  ])("%s", (text, side) => {
    const read = reading(text);
    expect(read.sideOf(read.find("kite")[0])).toBe(side);
  });
});

describe("chat", () => {
  const words = (text, known = lexicon) =>
    tag(text, known, { quoted: false })
      .tokens.map(({ word }) => word)
      .join(" ");

  it.each([
    ["btw, my kite is tangled rn", "my kite is tangled"],
    ["kite w speed 2, fly y/n", "kite with speed 2 , fly ?"],
    ["I lent Em a kite", "i lent em a kite"],
    ["kites: none. can I fly", "no kites . can i fly"],
    ["cna my kit fyl", "can my kit fly"],
    ["it is alredy tangeld", "it is already tangled"],
    ["can Fyl land", "can fyl land"],
    ["it is nto tangled", "it is not tangled"],
  ])("reads %j as %j", (typed, plain) => {
    expect(words(typed)).toBe(plain);
  });

  it("leaves a game's own term whole", () => {
    const own = new Lexicon({ terms: { thing: { "yo yo string": [] } }, paraphrases: { spool: ["reel"] } });
    expect(words("yo, my yo yo string reel", own)).toBe("my yo yo string spool");
  });
});
