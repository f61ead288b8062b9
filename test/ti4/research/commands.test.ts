import { describe, expect, it } from "vitest";
import { LOCAL_CALLER } from "../../../cli/local-caller.js";
import { suggestions } from "../../../commands/dispatch.js";
import { drawPng } from "../../../commands/technology/picture.js";
import { freshApp, scratchFile } from "../../support/app.js";

const { app, run } = await freshApp();

describe("/research", () => {
  it("goes from depends to a ruling through its menu", async () => {
    const asked = await run("research", { faction: "hacan", technology: "fleet log" });
    expect([asked.result.verdict, asked.result.missing]).toEqual(["depends", ["owns"]]);
    expect((await asked.choose("Which technologies", "Blue specialty")).result.verdict).toBe("yes");
    expect((await asked.choose("Which technologies", "none")).result.verdict).toBe("no");
  });

  it("offers a path from a no", async () => {
    const refused = await run("research", { faction: "Sol", technology: "lightwave", planets: "red" });
    expect((await refused.press("Find a path")).result).toMatchObject({
      technology: "Light/Wave Deflector",
      researches: 3,
    });
  });

  it.each([
    [{ technology: "DA" }, "ambiguous-name"],
    [{ technology: "Cruiser I" }, "unknown-name"],
    [{ technology: "War Sun", planets: "Earth" }, "unknown-name"],
    [{ technology: "War Sun", owns: Array(61).fill("red").join() }, "usage"],
    [{ technology: "War Sun", game: "cardgame" }, "not-found"],
  ])("refuses %j", async (options, code) => expect((await run("research", options)).error.code).toBe(code));

  it("completes the last name of a list, and what can be exhausted from what is held", async () => {
    const offered = async (option, options) =>
      (await suggestions("research", option, options, { app, caller: LOCAL_CALLER })).map(({ value }) => value);
    expect((await offered("owns", { owns: "Sarween Tools, grav d" }))[0]).toBe("Sarween Tools, Gravity Drive");
    expect((await offered("exhausted", { planets: "gral", owns: "sarween, aida" })).slice(0, 2)).toEqual([
      "Gral",
      "AI Development Algorithm",
    ]);
  });
});

describe("/path", () => {
  it("says what it assumes, and what must ready first", async () => {
    const { text } = await run("path", { faction: "Sol", technology: "Fleet Logistics", exhausted: "Gral" });
    expect(text).toContain("Fleet Logistics in 1 research");
    expect(text).toContain("First ready Gral.");
    expect(text).toContain("readies between one research and the next");
  });

  it("names the bar where there is no path", async () => {
    const { result } = await run("path", { faction: "Sol", technology: "Carrier II" });
    expect(result).toMatchObject({
      researches: null,
      routes: [],
      bar: { cites: ["Technology note 3", "Technology: Advanced Carrier II"] },
    });
  });
});

describe("/tech", () => {
  it("lists what a position can research", async () => {
    const { text } = await run("tech", { faction: "Sardakk", planets: "Gral" });
    expect(text).toContain("Exhaust Gral: Gravity Drive, Sling Relay");
    expect(text).not.toContain("Fleet Logistics");
  });

  it("shows a house rule on the card, as /path does for a rule that it rests on", async () => {
    const own = await freshApp();
    await own.run("houserule add", { ref: "Gravity Drive", text: "Banned on weekdays" });
    expect((await own.run("tech", { technology: "Gravity Drive" })).text).toContain("Banned on weekdays");
    expect((await own.run("path", { technology: "Gravity Drive" })).text).toContain("Banned on weekdays");
  });

  it("shows a card, with the notes on it once they are imported", async () => {
    const own = await freshApp();
    expect((await own.run("tech", { technology: "grav drive" })).result.notes).toEqual([]);
    const notes = "# Technology Notes\n\n## Gravity Drive\n\n### Notes\n\n1. A tugboat may not borrow the bonus.\n";
    await own.run("import", { sources: [scratchFile("notes.md", notes)], game: "ti4" });
    const { text } = await own.run("tech", { technology: "grav drive" });
    expect(text).toContain("Prerequisites: 1 blue");
    expect(text).toContain("A tugboat may not borrow the bonus.");
  });
});

describe("/tree", () => {
  const svg = (width, body = "") =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="40"><rect width="99" height="40" fill="#102030"/>${body}</svg>`;

  it("draws a PNG of the position", async () => {
    const { view, result } = await run("tree", { faction: "Muaat", planets: "Gral" });
    const [{ name, bytes }] = view.files;
    const standing = (wanted) => result.technologies.find((own) => own.name === wanted)?.standing;
    expect([name, bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual([
      "tree-embers-of-muaat.png",
      "PNG",
      840,
    ]);
    expect(
      ["Plasma Scoring", "Magen Defense Grid", "Gravity Drive", "Assault Cannon", "War Sun"].map(standing),
    ).toEqual(["owned", "free", "spending", "short", undefined]);
  });

  it("finds its font", async () => {
    const lettered = svg(40, '<text y="30" font-size="30" font-family="DejaVu Sans" fill="#fff">A</text>');
    expect((await drawPng(lettered)).equals(await drawPng(svg(40)))).toBe(false);
  });

  it("goes on after a picture that cannot be drawn", async () => {
    await expect(drawPng("<svg")).rejects.toThrow();
    expect((await drawPng(svg(39))).readUInt32BE(16)).toBe(39);
  });

  it("refuses what is past its queue, and then recovers", async () => {
    const burst = await Promise.allSettled(Array.from({ length: 30 }, (_, i) => drawPng(svg(41 + i))));
    expect(burst.filter(({ reason }) => reason?.code === "busy")).toHaveLength(6);
    expect((await drawPng(svg(70))).readUInt32BE(16)).toBe(70);
  }, 60_000);
});
