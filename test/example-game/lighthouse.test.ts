import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ask } from "../../adjudicator/ask.js";
import { adjudicate } from "../../adjudicator/core/adjudicate.js";
import { branchesOf } from "../../adjudicator/core/branches.js";
import { packagePath } from "../../base/package-path.js";
import { Library } from "../../rules-index/library/library.js";
import { openDatabase } from "../../storage/database.js";
import { scratchFolder } from "../support/app.js";
import { judge } from "./judge.js";
import { sail } from "./sail.js";

const folder = packagePath("test", "example-game");
const page = readFileSync(packagePath("docs", "adding-a-game.md"), "utf8");

async function openBook() {
  const dataFolder = scratchFolder();
  const library = new Library(openDatabase(dataFolder), {
    gamesFolder: `${folder}/data`,
    dataFolder,
    cardsOf: async () => [],
  });
  return library.book(library.requireGame("Lighthouse", null), null);
}

describe("a game made of a data folder and two families", () => {
  it("is indexed and searched", async () => {
    const book = await openBook();
    expect(book.cited("2.2").text).toBe("The lamp goes out at dawn.");
    expect((await book.finder()).search("oil for the lamp", 1).hits[0].section.address).toBe("2.1");
  });

  it("cites only rules that its digest has", async () => {
    const book = await openBook();
    const steps = judge.families.flatMap((family) =>
      branchesOf(family, { facts: {}, askAll: true }).branches.flatMap((branch) => branch.steps),
    );
    const cited = new Set(steps.flatMap((step) => step.cites));
    expect([...cited].sort().map((address) => book.cited(address)?.address)).toEqual(["1.1", "1.2", "2.1", "2.2"]);
  });

  it("asks only for the facts that can change the outcome", () => {
    expect(adjudicate(sail, { facts: { boat: "trawler" } }).verdict).toBe("yes");
    expect(adjudicate(sail, { facts: { boat: "trawler", night: true } }).missing).toEqual(["lit"]);
    expect(adjudicate(sail, { facts: { boat: "skiff", night: true } }).missing).toEqual(["wind", "lit"]);
  });
});

describe("the page on adding a game", () => {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => /\.\w+$/.test(name) && !/test\.ts$|data-path/.test(name),
  );

  it.each(files)("shows %s as it is", (name) => {
    expect(page).toContain(`\n${readFileSync(`${folder}/${name}`, "utf8")}\`\`\``);
  });

  it("lists the verdicts that its questions get", () => {
    const rows = [...page.matchAll(/^\| (.+\?) \| `(\w+)` \|/gm)].map(([, question, verdict]) => [question, verdict]);
    expect(new Set(rows.map(([, verdict]) => verdict)).size).toBe(5);
    expect(rows.map(([question]) => [question, ask(judge, question).verdict])).toEqual(rows);
  });
});
