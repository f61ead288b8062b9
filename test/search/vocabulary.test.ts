import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../base/package-path.js";
import { termsOf } from "../../base/words.js";
import { loadVocabulary } from "../../rules-index/search/vocabulary.js";
import { freshApp, scratchFile } from "../support/app.js";
import { CARAVAN, finderOf, found, sectionsOf } from "./shelf.js";

test("an operator's list adds nicknames, synonyms and filler, and is read again when it changes", async () => {
  const list = scratchFile(
    "list.yaml",
    "nicknames:\n  oasis: [puddle]\nsynonyms:\n  crate: loot, swag bag\nfiller: verily, forsooth\n",
  );
  const finder = await finderOf(CARAVAN, list);
  expect(found(finder, "verily forsooth puddles")).toEqual(["2.2"]);
  expect(found(finder, "maximum swag bags")[0]).toBe("4.1");

  writeFileSync(list, "nicknames:\n  bandits: puddle\n");
  expect(found(await finderOf(CARAVAN, list), "puddle")).toContain("3.1");
});

test("a nickname in capitals counts only in capitals", async () => {
  const finder = await finderOf(CARAVAN, scratchFile("list.yaml", "nicknames:\n  oasis: SO\n"));
  expect(found(finder, "SO water")[0]).toBe("2.2");
  expect(found(finder, "so crates")).not.toContain("2.2");
});

test("an empty list is harmless, and a malformed one is named", async () => {
  expect(found(await finderOf(CARAVAN, scratchFile("list.yaml", "# Nothing yet\n")), "oasis")).toEqual(["2.2"]);
  await expect(finderOf(CARAVAN, scratchFile("list.yaml", "nicknams:\n  a: b\n"))).rejects.toThrow(
    /list\.yaml needs mending/,
  );
});

function listWithAssociations(lines) {
  const list = scratchFile("list.yaml", "associations: pairs.txt\n");
  writeFileSync(join(dirname(list), "pairs.txt"), lines);
  return list;
}

test("associations reorder the passages that match, and bring in no other", async () => {
  const query = "where does salt sell";
  expect(found(await finderOf(), query).slice(0, 2)).toEqual(["8.1", "9.1"]);
  for (const lines of ["# Learnt\nwhere: south 40, oasis 900, unheard 5\n", "salt: north -40\r\n"]) {
    const hits = found(await finderOf(CARAVAN, listWithAssociations(lines)), query);
    expect(hits.slice(0, 2)).toEqual(["9.1", "8.1"]);
    expect(hits).not.toContain("2.2");
  }
});

test("a malformed line of associations is named", async () => {
  await expect(finderOf(CARAVAN, listWithAssociations("salt: north 4\nwhere: south\n"))).rejects.toThrow(
    /pairs\.txt cannot be read: line 2/,
  );
});

test("a book's own abbreviations, initials and pointers are read from it", async () => {
  const more = sectionsOf(
    `30 | Debts | Trade credit is repaid at dusk.
31 | Long Distance Hauling | It takes two rounds.
Index | Index | Brigands, see bandits | kind=matter`,
    {},
    500,
  );
  const finder = await finderOf([...CARAVAN, ...more]);
  expect(found(finder, "TC")).toEqual(expect.arrayContaining(["4.3", "30"]));
  expect(found(finder, "ldh")).toEqual(["31"]);
  expect(found(finder, "brigands roll")[0]).toBe("3.1");
  expect(found(finder, "tapping")).toContain("2.2");
});

test.each([
  ["moves moved moving", "move"],
  ["tapped tapping taps", "tap"],
  ["abilities ability's", "ability"],
  ["controlled controlling", "control"],
  ["spent spending", "spend"],
  ["II two", "2"],
])("%s share the term of %s", (forms, word) => {
  expect([...new Set(termsOf(forms))]).toEqual(termsOf(word));
});

test.each(["destroyer destroy", "plane plan", "+1 -1", "commander command"])("%s are told apart", (pair) => {
  expect(new Set(termsOf(pair)).size).toBe(2);
});

test("every bundled game has a vocabulary that loads", () => {
  const games = readdirSync(packagePath("data"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  for (const { name } of games)
    expect(loadVocabulary(packagePath("data", name, "vocabulary.yaml")).nicknames).not.toEqual([]);
});

const { run } = await freshApp();

test.each([
  ["ti4", "afb", "10"],
  ["ti4", "can I use a tapped planet for a tech skip", "90.14"],
  ["ti4", "SO limit", "61"],
  ["cardgame", "summoning sickness", "Mobilizing"],
  ["alien-artifacts", "xeno ai money", "Goeppert-Mayer's Xeno AI Reconstruction"],
])("a fresh install of %s answers %j", async (game, query, address) => {
  const { result } = await run("search", { game, query, limit: 3 });
  expect(result.hits.map((hit) => hit.address)).toContain(address);
});
