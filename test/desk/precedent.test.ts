import fc from "fast-check";
import { expect, test } from "vitest";
import { otherWordingsIn } from "../../commands/desk/ruling/other-wordings.js";
import { findRulings, similarRulings } from "../../community/precedent/search.js";
import { freshApp } from "../support/app.js";
import { rowsOf } from "./club.js";
import { DIFFERENT, RULINGS, SAME } from "./precedent-cases.js";

const { app } = await freshApp();
const server = app.community.of("1");
const archive = (server) => ({ server, otherWordings: otherWordingsIn(app.library) });
const numbers = (rulings) => rulings.map(({ number }) => number);
function fill(target, rulings, game = "ti4") {
  target.store.write(() => {
    for (const [question, answer] of rulings) target.rulings.add(game, { question, answer, citations: [] }, "1");
  });
}

fill(server, RULINGS);

test.each(SAME)("ruling %i is the only one like %j", (number, question) => {
  expect(numbers(similarRulings(archive(server), "ti4", question, 3))).toEqual([number]);
});

test.each(DIFFERENT)("no ruling is like %j", (question) => {
  expect(similarRulings(archive(server), "ti4", question, 3)).toEqual([]);
});

test.each([
  ["blockading", 13],
  ["figther movment", 2],
  ["warsun", 4],
  ["bombard", 5],
  ["xabotage", 6],
  ["votign", 8],
  ["forgot tokens", 10],
  ["dread", 18],
  ["five minutes", 16],
  ["PROMISSORY", 19],
  ["tgs exchanged", 3],
  ["red tech spec", 4],
  ["scd", 5],
  ["gd", 7],
  ["two SOs", 9],
  ["ccs", 10],
  ["dd carry", 12],
  ["build shipyard", 13],
  ["space cats", 14],
  ["tapped", 15],
  ["necro", 17],
  ["dn2", 18],
  ["pn", 19],
  ["dsc wh", 20],
  ["anti-fighter barrage", 21],
  ["barrage", 21],
  ["destroy fighters", 21],
  ["gravity rift", 22],
  ["black hole", 22],
  ["Mecatol Rex influence", 23],
  ["trade goods custodians", 23],
])("find reads %j as ruling %i", (query, number) => {
  expect(findRulings(archive(server), query, 5)[0]?.number).toBe(number);
});

test.each(["zebra crossing", "the", "?!", "\"' OR *"])("find has nothing for %j", (query) => {
  expect(findRulings(archive(server), query, 5)).toEqual([]);
});

test("a ruling in another script is found, and one of another game is no precedent", () => {
  const other = app.community.of("scripts");
  fill(
    other,
    [
      ["移動の後に攻撃できますか", "いいえ"],
      ["Можно ли отступить дважды?", "Нет."],
    ],
    "cardgame",
  );
  expect(numbers(findRulings(archive(other), "攻撃", 5))).toEqual([1]);
  expect(numbers(findRulings(archive(other), "отступит", 5))).toEqual([2]);
  expect(numbers(similarRulings(archive(other), "cardgame", "Можно ли отступить дважды?", 3))).toEqual([2]);
  expect(similarRulings(archive(other), "ti4", "Можно ли отступить дважды?", 3)).toEqual([]);
});

test("another server's rulings change no result", () => {
  const queries = [...SAME.map(([, question]) => question), ...DIFFERENT, "figther movment"];
  const results = () =>
    queries.map((query) => [findRulings(archive(server), query, 5), similarRulings(archive(server), "ti4", query, 3)]);
  const before = results();
  fill(
    app.community.of("2"),
    Array.from({ length: 300 }, (_, i) => [`figther space dock movment ${i}`, "player card"]),
  );
  expect(results()).toEqual(before);
});

test("after any amendments and removals, the index is that of the rulings that are left", () => {
  const text = fc
    .array(fc.constantFrom("ship", "ships", "reef", "fog", "the", "90.12"), { minLength: 1, maxLength: 4 })
    .map((words) => words.join(" "));
  const step = fc.record({
    kind: fc.constantFrom("add", "amend", "remove"),
    question: text,
    answer: text,
    pick: fc.nat(),
  });
  const indexOf = (id) =>
    (rowsOf(app.database, id).ruling_terms ?? [])
      .map(({ term, postings }) => `${term} ${JSON.parse(postings).sort()}`)
      .sort();
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) =>
    app.database.transaction(() => {
      const [changed, rebuilt] = [app.community.of("changed"), app.community.of("rebuilt")];
      for (const { kind, question, answer, pick } of steps) {
        const present = changed.rulings.numbers(100);
        const number = present[pick % present.length];
        if (kind === "add" || !number) changed.rulings.add("ti4", { question, answer, citations: [] }, "1");
        else if (kind === "remove") changed.rulings.remove(number);
        else changed.rulings.revise(number, "1", () => ({ question, answer, action: "amended", reason: null }));
      }
      rebuilt.store.write(() => rebuilt.rulings.insert(changed.rulings.records()));
      expect(indexOf("changed")).toEqual(indexOf("rebuilt"));
      changed.erase();
      rebuilt.erase();
    }),
  );
  fc.assert(property, { seed: 6, numRuns: 40 });
});
