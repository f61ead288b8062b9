import { describe, expect, it } from "vitest";
import { inventBook } from "./invented-book.js";
import { LAYOUTS } from "./layouts.js";
import { mistakes, read } from "./read.js";
import { SCHEMES } from "./schemes.js";

describe.each(Object.entries(SCHEMES))("a book numbered in the style “%s”", (_, levels) => {
  it("has every rule at its address, and no other number, in every layout", async () => {
    const rules = inventBook(levels, 1, 4);
    for (const [name, layOut] of Object.entries(LAYOUTS)) {
      expect(mistakes(await read(layOut(rules)), rules), name).toEqual([]);
    }
  });
});
