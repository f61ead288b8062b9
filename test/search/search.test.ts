import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CARAVAN, finderOf, found, marked, sectionsOf } from "./shelf.js";

const finder = await finderOf();

describe("ranking", () => {
  test.each([
    ["can my wagon drive through a sandstorm", "2.1"],
    ["how many crates fit on a wagon", "4.1"],
    ["my wagon got killed, what about the crates", "4.2"],
    ["can Dune Runner move through a sandstorm", "Dune Runner note 1"],
    ["salt guild leader sandstorm", "Dune Runner note 1"],
    ["salt prices in the south market", "9.1"],
    ["escape after losing", "3.4"],
    ["then", "6"],
    ["it says then, what about my wagon", "6"],
  ])("%s finds %s", (query, address) => {
    expect(found(finder, query)[0]).toBe(address);
  });

  test("a general rule comes before the notes on a card that the query does not name", () => {
    expect(found(finder, "wagon move through sandstorm").slice(0, 2)).toEqual(["2.1", "Dune Runner note 1"]);
  });

  test("a bare name gives that entry's opening, ahead of the glossary", () => {
    expect(found(finder, "raids").slice(0, 2)).toEqual(["3", "3.1"]);
    expect(found(finder, "dune runner")).toEqual(["Dune Runner note 1", "Dune Runner note 2", "4.3"]);
  });

  test("asked what a thing does, the opening skips a sentence that only classifies it", async () => {
    const book = await finderOf(
      sectionsOf("1 | Grit |\n  1.1 | | Grit is a passive trait.\n  1.2 | | It ignores one wound."),
    );
    expect(found(book, "grit")).toEqual(["1.1", "1.2"]);
    expect(found(book, "what does grit do")).toEqual(["1.2", "1.1"]);
  });

  test("of two entries whose names differ in inflection, the one that was typed opens", async () => {
    const book = await finderOf(sectionsOf("1 | Curses | Witches sell them.\n2 | Cursed | The wagon is slow."));
    expect([found(book, "curses")[0], found(book, "what does cursed do")[0]]).toEqual(["1", "2"]);
  });

  test("a glossary's word leads to the rule that it cites", () => {
    expect(found(finder, "wreck")).toEqual(["Wreck", "4.2"]);
  });

  test("a name made only of small words is found", async () => {
    const book = await finderOf(
      sectionsOf("1 | As If | Pretend that it is true.\n2 | Other | Move as you like, if able."),
    );
    expect(found(book, "as if")[0]).toBe("1");
  });

  test("the limit changes how many hits there are, not their order", () => {
    const all = finder.search("wagon region", 100).hits;
    expect(all.length).toBeGreaterThan(5);
    expect(finder.search("wagon region", 3).hits).toEqual(all.slice(0, 3));
  });
});

describe("a hit", () => {
  test("has the titles above it, and its matching words marked", () => {
    const [hit] = finder.search("dune runner moving in sandstorms", 1).hits;
    expect(hit.trail).toEqual(["The Salt Guild", "Dune Runner (Leader)"]);
    expect(marked(hit)).toEqual(["move", "sandstorm"]);
  });

  test("stands under a heading that takes a number in its list", () => {
    expect(finder.search("lost a round", 1).hits[0].trail).toEqual(["Raids", "Escapes"]);
  });

  test("is never the credits, or a heading without text", () => {
    expect(found(finder, "marmalade studio")).toEqual([]);
    expect(found(finder, "north market")).not.toContain("8");
  });

  test("is one passage of a long section", async () => {
    const filler = "The road is long and the dust gets into the tea. ".repeat(12);
    const text = [...Array(20).fill(filler), "A porcupine may never pull a cart.", ...Array(20).fill(filler)].join(
      "\n",
    );
    const [section] = sectionsOf("1 | Lore | x");
    const { hits } = (await finderOf([{ ...section, text }])).search("porcupine cart", 5);
    expect(hits).toHaveLength(1);
    expect(hits[0].passage.length).toBeLessThan(1300);
    expect(marked(hits[0])).toEqual(["porcupine", "cart"]);
  });
});

describe("several documents", () => {
  const ours = sectionsOf(
    `20 | Weather | A wagon may not move through a sandstorm region.
21 | Mirages | A mirage looks like an oasis and gives nothing.`,
    { authority: "digest" },
    500,
  );

  test("the book's words come before ours, and ours are found where the book is silent", async () => {
    const both = await finderOf([...CARAVAN, ...ours]);
    expect(found(both, "wagon move through sandstorm region")[0]).toBe("2.1");
    expect(found(both, "is a mirage an oasis")[0]).toBe("21");
  });

  test("one rule in two documents appears once", async () => {
    const reprint = sectionsOf("2.1 | | A wagon cannot move through any region that contains a sandstorm.", {}, 900);
    const hits = found(await finderOf([...CARAVAN, ...reprint]), "wagon move through sandstorm");
    expect(hits.filter((address) => address === "2.1")).toHaveLength(1);
  });

  test("two rules that differ in one word both appear", () => {
    expect(found(finder, "salt sells")).toEqual(expect.arrayContaining(["8.1", "9.1"]));
  });
});

describe("quotes", () => {
  test("a quoted phrase must match as a phrase", () => {
    expect(found(finder, '"end of each round"')).toEqual(["5"]);
    expect(found(finder, "“each round” compass")[0]).toBe("Zephyrine Compass note 1");
    expect(found(finder, '"round each" sandstorm')).toEqual([]);
  });

  test("a lenient search reads quoted text as a card's wording", () => {
    const question = 'My card says "Spend 1 water, then draw a crate". I have none. Do I still draw?';
    expect(found(finder, question)).toEqual([]);
    expect(found(finder, question, { lenient: true }).slice(0, 3)).toContain("6");
  });
});

describe("slips", () => {
  test.each([
    ["sandstrom", "sandstrom", "sandstorm", "5"],
    ["moveement", "moveement", "movement", "2"],
    ["sand storm", "sand storm", "sandstorm", "5"],
    ["dunerunner", "dunerunner", "dune runner", "Dune Runner note 1"],
    ["dune runnr", "runnr", "runner", "Dune Runner note 1"],
    ["camel2", "camel2", "camel 2", "Camel II note 1"],
    ["zephyri", "zephyri", "zephyrine", "Zephyrine Compass note 1"],
  ])("%s is repaired, and says so", (query, typed, read, address) => {
    const { hits, repairs } = finder.search(query, 1);
    expect(repairs).toEqual([{ typed, read }]);
    expect(hits[0].section.address).toBe(address);
  });

  test("a slip is repaired even where the book makes it once", async () => {
    const rules = Array.from({ length: 40 }, (_, i) => `${i + 1} | | The planet number ${i} turns.`);
    const book = await finderOf(sectionsOf(`${rules.join("\n")}\n99 | | The plannet is flat.`));
    expect(book.search("plannet", 1).repairs).toEqual([{ typed: "plannet", read: "planet" }]);
  });

  test("a real word that spoils a name is repaired, even beside another slip", () => {
    expect(finder.search("dune rubber", 1).repairs).toEqual([]);
    expect(finder.search("june runnr", 1).repairs.map(({ read }) => read)).toEqual(["runner", "dune"]);
  });

  test("a contraction is not taken for a slip", async () => {
    const book = await finderOf(sectionsOf("1 | Agents | The agent does not pay tolls."));
    expect(book.search("why aren't tolls paid", 1).repairs).toEqual([]);
  });

  test("a real word is not taken for a slip", () => {
    expect(finder.search("a wagon with a waiter", 1).repairs).toEqual([]);
  });
});

describe("off-topic queries", () => {
  test.each(["best pizza toppings", "how do I move house in london", "what is it", "", "🙂"])(
    "%j finds nothing",
    (query) => {
      expect(finder.search(query, 5)).toEqual({ hits: [], repairs: [], clear: false });
    },
  );

  test("a lenient search declines only when nothing matches", () => {
    expect(found(finder, "how do I move house in london", { lenient: true })).not.toEqual([]);
    expect(found(finder, "best pizza toppings", { lenient: true })).toEqual([]);
  });

  test("only a good match is clear", () => {
    expect(finder.search("wagon sandstorm", 1).clear).toBe(true);
    expect(finder.search("grandmother's wagon of marzipan", 1, { lenient: true }).clear).toBe(false);
  });
});

describe("other languages", () => {
  const books = {
    German: "1 | Bewegung | Ein Wagen darf höchstens drei Felder ziehen.\n2 | Überfälle | Räuber würfeln zuerst.",
    French: "1 | Route | Un chariot avance de trois cases.\n2 | Haltes | Dans l'oasis, il reçoit un jeton d'eau.",
    Russian: "1 | Движение | Повозка проходит три клетки.\n2 | Набеги | Разбойники бросают кубики первыми.",
    Chinese: "1 | 移动 | 每辆马车最多移动三格。\n2 | 袭击 | 强盗先掷骰子，然后守卫掷骰子。",
    Japanese: "1 | 移動 | 馬車は三マスまで進めます。\n2 | 襲撃 | 盗賊が先にダイスを振ります。",
    Korean: "1 | 이동 | 마차는 세 칸까지 움직입니다.\n2 | 습격 | 도적이 먼저 주사위를 굴립니다.",
  };

  test.each([
    ["German", "wann würfelt der rauber", "Räuber würfeln"],
    ["German", "Räuberbande", "Räuber"],
    ["French", "eau", "d'eau"],
    ["French", "que reçoit-on dans une oasis", "Dans l'oasis"],
    ["Russian", "кубик разбойника", "Разбойники"],
    ["Chinese", "谁先掷骰子", "先掷骰子"],
    ["Chinese", "盗", "强盗先"],
    ["Japanese", "ダイスを振る", "ダイスを振"],
    ["Korean", "주사위", "주사위"],
  ])("%s: %s", async (language, query, mark) => {
    const [hit] = (await finderOf(sectionsOf(books[language]))).search(query, 1).hits;
    expect(hit.section.address).toBe("2");
    expect(marked(hit)[0]).toBe(mark);
  });

  test("their words are not taken for slips of English ones", async () => {
    const french = await finderOf(sectionsOf(books.French));
    expect(french.search("recette de crêpes", 1).hits).toEqual([]);
    expect((await finderOf(sectionsOf(books.German))).search("darf mein Wagen ziehen", 1).repairs).toEqual([]);
  });
});

test("whatever is typed, hits are distinct and their marks lie in order inside the passage", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "wagon",
      "sandstrom",
      "raid",
      '"',
      "“",
      " ",
      "*",
      "(",
      "NEAR",
      "-1",
      "4.2",
      "\0",
      "\ud800",
      "constructor",
      "__proto__",
      "骰",
    ),
    fc.string({ unit: "grapheme" }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), fc.boolean(), (pieces, lenient) => {
      const typed = pieces.join(" ");
      const { hits } = finder.search(typed, 5, { lenient });
      expect(new Set(hits.map(({ section }) => section)).size).toBe(hits.length);
      for (const { marks, passage, score } of hits) {
        const edges = [0, ...marks.flatMap(({ start, end }) => [start, end]), passage.length];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        expect(score).not.toBeNaN();
      }
      expect(finder.complete(typed, 5).length).toBeLessThanOrEqual(5);
      expect(finder.named(typed).kind).toMatch(/one|several|none/);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("a search gives the same result whatever was searched before it", async () => {
  const query = "my wagon got killed in a sandstrom, who picks up the crates";
  const fresh = await finderOf();
  const first = fresh.search(query, 10);
  fresh.search(Array.from({ length: 150 }, (_, i) => `raid ${i}`).join(" "), 10);
  finder.search("dune runner", 10);
  expect(first.repairs).toEqual([{ typed: "sandstrom", read: "sandstorm" }]);
  expect(fresh.search(query, 10)).toEqual(first);
});

test("a query of 6,000 characters is answered", () => {
  expect(found(finder, "wagon crates maximum ".repeat(300))[0]).toBe("4.1");
});

test("a game without sections finds nothing", async () => {
  const empty = await finderOf([]);
  expect([found(empty, "wagon"), empty.complete("", 5), empty.named("wagon")]).toEqual([
    [],
    [],
    { kind: "none", nearest: [] },
  ]);
});

test("a long build lets other work run", async () => {
  const rules = Array.from({ length: 4000 }, (_, i) => `${i + 1} | Topic ${i} | Wagon ${i} stops at gate ${i * 7}.`);
  let turns = 0;
  const timer = setInterval(() => turns++, 0);
  await finderOf(sectionsOf(rules.join("\n")));
  clearInterval(timer);
  expect(turns).toBeGreaterThan(0);
});
