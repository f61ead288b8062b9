import { once } from "node:events";
import { createInterface } from "node:readline";
import { beforeAll, describe, expect, it } from "vitest";
import { complete } from "../../cli/console/completion.js";
import { parseFlags } from "../../cli/flags.js";
import { viewText } from "../../cli/terminal-text.js";
import { commandNamed } from "../../commands/catalogue.js";
import { freshApp, scratchFile } from "../support/app.js";
import { HARBOUR } from "../support/books.js";
import { terminal } from "../support/terminal.js";

const tablejudge = terminal();
let imported;
beforeAll(() => {
  imported = tablejudge.run(
    "import",
    scratchFile("harbour.txt", `${HARBOUR}3.4 Salvage follows rule 3.9.\n`),
    "--game",
    "Harbour",
  );
});

describe("a terminal call", () => {
  it("shows an import's progress on standard error, and its report on standard output", () => {
    expect(imported).toMatchObject({ status: 0, stderr: expect.stringContaining("Reading harbour") });
    expect(imported.stdout).toMatch(/Gaps in the numbering: .*3\.3[\s\S]*lead nowhere: 3\.4 → 3\.9/);
  });

  it("prints the contract's JSON", () => {
    expect(tablejudge.json("rule", "2.1a", "--game", "harbour")).toMatchObject({
      ok: true,
      section: {
        address: "2.1a",
        title: null,
        text: "A becalmed ship stays where it lies until dawn.",
        document: expect.any(String),
      },
      children: [],
    });
    const lines = tablejudge.run("sections", "--game", "harbour").stdout.trim().split("\n");
    expect(lines.map((line) => JSON.parse(line).address).slice(-4)).toEqual(["3", "3.1", "3.2", "3.4"]);
  });

  it.each([
    [1, "rule 9.9 --game harbour", /has no rule "9.9"/],
    [1, "search xylophone --game harbour", /Nothing in Harbour matches/],
    [1, "rule 1 --game chess", /no game "chess"/],
    [1, "import /no/such/file --game x", /no file or folder/],
    [2, "rule", /"ref" is needed/],
    [2, "rule 1 --colour red", /no option "colour"/],
    [2, "rulle 1", /Did you mean rule/],
    [2, "search ship --limit many", /"limit" must be a number/],
    [2, "search ship --limit 0", /"limit" must be at least 1/],
    [0, "rule --help", /--game GAME/],
  ])("exits %i for: %s", (status, call, message) => {
    const ran = tablejudge.run(...call.split(" "));
    expect(ran.status).toBe(status);
    expect(ran.stdout + ran.stderr).toMatch(message);
  });

  it("takes a yes-or-no flag alone or with a value, and words that start with a dash", async () => {
    const check = await commandNamed("check");
    expect(parseFlags(check, ["--assume", "attack"])).toEqual({ assume: "true", family: "attack" });
    expect(parseFlags(check, ["--assume", "false"])).toEqual({ assume: "false" });
    expect(parseFlags(await commandNamed("ask"), ["-2 CP?"]).question.trim()).toBe("-2 CP?");
  });
});

it("answers each line of a batch before the next is sent, bad ones too", async () => {
  const child = tablejudge.start("batch");
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = async (line) => {
    child.stdin.write(`${line}\r\n`);
    return JSON.parse((await answers.next()).value);
  };
  expect(await send("{oops")).toMatchObject({ ok: false, error: { code: "usage" } });
  expect(await send('{"command": "constructor"}')).toMatchObject({ ok: false, error: { code: "usage" } });
  expect(await send('{"command": "search", "options": {"query": "xylophone", "game": "harbour"}}')).toMatchObject({
    ok: true,
    hits: [],
  });
  expect((await send('{"command": "rule", "options": {"ref": 3, "game": "harbour"}}')).section.title).toBe("Storms");
  child.stdin.end();
  expect(await once(child, "close")).toEqual([0, null]);
});

describe("the console", () => {
  it("reads piped commands, questions and the numbers of choices", () => {
    const { stdout, status } = tablejudge.piped(
      "/rule 2.2 game:harbour\n1\n/nope\nwhen does a storm begin? game:harbour\n",
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /collide[\s\S]*\[1\] ◀ 2\.1[\s\S]*every lantern lit[\s\S]*no command "nope"[\s\S]*black tide card/,
    );
  });

  it("completes commands, option names and values", async () => {
    const { app } = await freshApp();
    expect(await complete(app, "/sea")).toEqual([["/search "], "/sea"]);
    expect(await complete(app, "/rule 90.12 ga")).toEqual([["game:"], "ga"]);
    expect(await complete(app, "/rule twist game:card")).toEqual([["cardgame"], "card"]);
    expect((await complete(app, "/rule 90.12"))[0]).toContain("90.12b");
  });

  it("wraps to the screen, and passes no escape code from a book to it", () => {
    const view = { title: "T", body: [{ kind: "quote", spans: ["one two \u001b[2Jthree four"] }] };
    expect(viewText(view, { colour: false, width: 16 })).toBe("T\n  │ one two\n  │ [2Jthree\n  │ four\n");
  });
});
