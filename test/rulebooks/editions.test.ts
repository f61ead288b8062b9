import fc from "fast-check";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { compareEditions } from "../../rules-index/editions/compare.js";
import { follow } from "../../rules-index/editions/follow.js";
import { admin, freshApp, member, scratchFile } from "../support/app.js";
import { HARBOUR, HARBOUR_REVISED } from "../support/books.js";

let app;
let run;
const importing = (name, text, more = {}) =>
  run("import", { sources: [scratchFile(name, text)], game: "harbour", ...more });
const rule = (ref, caller) => run("rule", { ref, game: "harbour" }, caller);

beforeEach(async () => {
  ({ app, run } = await freshApp());
  await importing("harbour.txt", HARBOUR, { edition: "first" });
});

describe("importing again", () => {
  it("replaces the same document", async () => {
    expect((await importing("harbour.txt", HARBOUR)).result.documents[0]).toMatchObject({
      outcome: "replaced",
      edition: "first",
    });
    expect((await run("rulebook list")).result.documents[0].editions).toHaveLength(1);
  });

  it.each(["harbour.txt", "Harbour v2.1.txt", "something else.txt"])(
    "takes %s for a new edition, and keeps the old",
    async (name) => {
      expect((await importing(name, HARBOUR_REVISED)).result.documents[0]).toMatchObject({
        outcome: "new edition",
        name: "harbour",
      });
      expect((await run("rulebook list")).result.documents[0].editions).toHaveLength(2);
    },
  );

  it("changes nothing if any source fails", async () => {
    const sources = [scratchFile("harbour.txt", HARBOUR_REVISED), scratchFile("empty.txt", "")];
    expect((await run("import", { sources, game: "harbour" })).error.code).toBe("empty");
    expect((await rule("3")).result.section.title).toBe("Storms");
  });

  it("keeps apart two different files of one name in one call", async () => {
    const sources = [
      scratchFile("rules.txt", HARBOUR),
      scratchFile("rules.txt", "# Kites\n\nFly high.\n\n# Wind\n\nIt blows."),
    ];
    expect((await run("import", { sources, game: "pair" })).result.documents.map(({ name }) => name)).toEqual([
      "rules",
      "rules (2)",
    ]);
  });
});

describe("a new edition", () => {
  beforeEach(() => importing("harbour.txt", HARBOUR_REVISED, { edition: "second" }));

  it("shows what was added, removed, reworded and only moved", async () => {
    const { result, text } = await run("changes", { game: "harbour" });
    expect(result.added.map(({ address }) => address)).toEqual(["3", "3.1"]);
    expect(result.removed.map(({ address }) => address)).toEqual(["2.1b"]);
    // 2.2 only follows the rule that it cites.
    expect(result.reworded.map(({ to }) => to)).toEqual(["1.1"]);
    expect(result.moved.map(({ from, to }) => `${from}>${to}`)).toEqual(["3>4", "3.1>4.1", "3.2>4.2"]);
    expect(text).toContain("[-four-]{+five+}");
    expect((await run("changes", { game: "harbour", ref: "1" })).result).toMatchObject({
      added: [],
      reworded: [{ to: "1.1" }],
    });
  });

  it("says what a number used to mean, and where that went", async () => {
    expect((await rule("3")).text).toContain('(first), 3 was "Storms". That is now 4.');
    expect((await rule("3.2")).result.formerly.now).toBe("4.2");
    expect((await rule("2.1b")).text).toContain("has been removed");
    expect((await rule("1.1")).result.formerly).toBeUndefined();
  });

  it("can be held off by one server's pin, which outlasts a reindex", async () => {
    expect((await run("rulebook pin", { edition: "first" }, member("1"))).error.code).toBe("forbidden");
    await run("rulebook pin", { edition: "first" }, admin("1"));
    expect((await run("reindex")).result.rebuilt).toBe(2);
    expect((await rule("3", member("1"))).result.section.title).toBe("Storms");
    expect((await rule("3", member("2"))).result.section.title).toBe("Smuggling");
    await run("rulebook pin", {}, admin("1"));
    expect((await rule("3", member("1"))).result.section.title).toBe("Smuggling");
  });

  it("is followed by what cited the old one", async () => {
    const book = await app.library.book(app.library.requireGame("harbour", null), null);
    const followed = (address) => {
      const text = HARBOUR.split("\n")
        .find((row) => row.startsWith(`${address} `))
        .slice(address.length + 1);
      const found = follow(book, { address, document: "harbour", title: null, text });
      return found && [found.section.address, found.moved, found.reworded];
    };
    expect(followed("3.1")).toEqual(["4.1", true, false]);
    expect(followed("1.1")).toEqual(["1.1", false, true]);
    expect(followed("2.2")).toEqual(["2.2", false, false]);
    expect(followed("2.1b")).toBeUndefined();
  });
});

it("counts one inserted rule as one addition, wherever it goes", async () => {
  const sentence = fc.array(fc.constantFrom("tide", "mast", "cargo", "storm", "lantern", "anchor"), {
    minLength: 1,
    maxLength: 6,
  });
  const edition = (texts, firstId) =>
    texts.map((text, i) => ({
      id: firstId + i,
      parentId: null,
      address: `1.${i + 1}`,
      numbered: true,
      title: null,
      text,
      references: [],
    }));
  await fc.assert(
    fc.asyncProperty(
      fc.array(
        sentence.map((words) => words.join(" ")),
        { minLength: 1, maxLength: 30 },
      ),
      fc.nat(),
      async (texts, place) => {
        const at = place % (texts.length + 1);
        const changes = await compareEditions(
          edition(texts, 1),
          edition(texts.toSpliced(at, 0, "wholly novel provision"), 100),
        );
        expect(changes).toMatchObject({ added: [{ address: `1.${at + 1}` }], removed: [], reworded: [] });
        expect(changes.moved).toHaveLength(texts.length - at);
      },
    ),
    { seed: 724 },
  );
});

it("lets other work run while it compares large editions", async () => {
  const edition = (word, firstId) =>
    Array.from({ length: 400 }, (_, i) => ({
      id: firstId + i,
      parentId: null,
      address: `1.${i}`,
      title: null,
      text: `${word} ${i}`,
      references: [],
    }));
  let clock = 0;
  const slow = vi.spyOn(performance, "now").mockImplementation(() => ++clock);
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  const changes = await compareEditions(edition("tide", 1), edition("mast", 1000));
  clearImmediate(next);
  slow.mockRestore();
  expect(changes.reworded).toHaveLength(400);
  expect(turns).toBeGreaterThan(5);
});
