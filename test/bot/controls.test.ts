import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { button, type Control, call, line } from "../../commands/framework/view.js";
import { Stage } from "../stand-in/stage.js";
import { probe, showing } from "./probes.js";

vi.mock("../../commands/catalogue.js", async (real) => (await import("./probes.js")).withProbes(await real()));

let stage: Stage;
beforeAll(async () => {
  stage = await Stage.open({ environment: { TABLEJUDGE_LOG_LEVEL: "debug" } });
});
afterAll(() => stage.close());

const LONG = "a long question ".repeat(20).trim();
const paragraphs = Array.from({ length: 60 }, (_, at) => line(`Paragraph ${at} ${"says more. ".repeat(10)}End ${at}.`));
const choices = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ label: `Choice ${at}`, value: `v${at}` }));
const menu = (more: object): Control => ({
  kind: "menu",
  label: "Pick",
  call: call("probe look"),
  option: "text",
  choices: [],
  ...more,
});
const form: Control = {
  kind: "form",
  label: "Write",
  title: "A ruling",
  call: call("probe-admin"),
  opens: "shared",
  fields: [
    { option: "text", label: "Answer", long: true },
    { option: "more", label: "Rules", value: "90.1", optional: true },
  ],
};

describe("a press", () => {
  test("replaces the message for its asker, and answers anyone else privately", async () => {
    showing({ controls: [button("Go", call("probe-unlisted", { text: "gone" }))] });
    const server = stage.server();
    const asker = server.member();
    const reply = await asker.run("probe look");
    expect(await server.member().press(reply, "Go")).toMatchObject({ private: true, description: '{"text":"gone"}' });
    expect(reply.description).toBe("{}");
    await asker.press(reply, "Go");
    expect(reply.description).toBe('{"text":"gone"}');
  });

  test("on a shared control replaces it for anyone, and on a `new` one for nobody", async () => {
    const controls = [
      button("Ours", call("probe change", { text: "ours" }), { opens: "shared" }),
      button("New", call("probe look"), { opens: "new" }),
    ];
    showing({ controls });
    const server = stage.server();
    const card = await server.member().run("probe change");
    expect(await server.member().press(card, "Ours")).toBe(card);
    expect(card.buttons).toEqual(["Ours", "New"]);
    const other = await server.member().press(card, "New");
    expect(other).not.toBe(card);
    expect(other.private).toBe(false);
  });

  test("never puts a private command's answer in a public message", async () => {
    showing({ controls: [button("Peek", call("probe secret", { text: "hidden" }), { opens: "shared" })] });
    const player = stage.server().member();
    const reply = await player.run("probe look");
    expect(await player.press(reply, "Peek")).toMatchObject({ private: true, description: '{"text":"hidden"}' });
    expect(reply.description).toBe("{}");
  });

  test("is checked against what the presser may do now", async () => {
    showing({ controls: [button("Erase", call("probe-admin"), { opens: "shared" })] });
    const admin = stage.server().member({ admin: true });
    const reply = await admin.run("probe-admin");
    admin.standing.admin = false;
    const runs = probe.runs;
    expect(await admin.press(reply, "Erase")).toMatchObject({
      private: true,
      text: expect.stringContaining("Manage Server"),
    });
    expect(probe.runs).toBe(runs);
  });

  test("works after a restart, whether its call was packed or stored", async () => {
    showing({
      controls: [
        button("Short", call("probe look", { text: "short" })),
        button("Long", call("probe look", { text: LONG })),
      ],
    });
    const player = stage.server().member();
    const reply = await player.run("probe look");
    await stage.restart();
    expect((await player.press(reply, "Long")).description).toContain(LONG);
    expect((await player.press(reply, "Short")).description).toContain("short");
  });

  test("finds nothing that another server stored", async () => {
    showing({ controls: [button("Long", call("probe look", { text: LONG }))] });
    const reply = await stage.server().member().run("probe look");
    expect((await stage.server().member().press(reply, "Long")).text).toContain("expired");
  });

  test.each([
    "",
    "nonsense",
    "run:here:0:1:{",
    'run:elsewhere:0:1:["probe look",{}]',
    'turn:1.0:0:1:["probe change",{}]',
    'share:0.0:0:1:["probe secret",{}]',
    'browse:0.0:0:1:{"title":"x","body":[]}',
    'run:here:0:1:["import",{"source":"rules.txt","game":"x"}]',
  ])("with the made-up id %j runs nothing", async (custom_id) => {
    const runs = probe.runs;
    const { reply } = await stage.server().member({ admin: true }).interact(3, { custom_id, component_type: 2 });
    expect(reply).toMatchObject({
      private: true,
      text: expect.stringMatching(/not one that tablejudge knows|Only the bot's operator/),
    });
    expect(probe.runs).toBe(runs);
  });

  test("with an id of the first release still works", async () => {
    const { reply } = await stage
      .server()
      .member()
      .interact(3, { custom_id: 'turn:1.0:0:c1rzf2dqbv3y:["rule",{"ref":"90"}]', component_type: 2 });
    expect(reply?.footer).toContain("Page 2");
  });
});

describe("pages", () => {
  test.each(["probe look", "probe change"])("of %s hold every paragraph whole, and turn back", async (command) => {
    showing({ body: paragraphs, footer: "Edition 2" });
    const player = stage.server().member();
    const reply = await player.run(command);
    const first = reply.text;
    expect((await player.press(await player.press(reply, "Next"), "Back")).text).toBe(first);
    const text = await player.readAll(reply);
    for (const { spans } of paragraphs) expect(text).toContain(spans[0]);
    expect(reply.footer).toMatch(/^Page (\d) of \1 · Edition 2$/);
  });

  test("of a change are turned without making it, or its ping, again", async () => {
    showing({ body: paragraphs, ping: "42" });
    const server = stage.server();
    const reply = await server.member().run("probe change");
    const runs = probe.runs;
    expect(await server.member().press(reply, "Next")).toMatchObject({ private: true, pings: [] });
    expect(probe.runs).toBe(runs);
  });
});

describe("a menu", () => {
  test("offers every choice, however many and however long its values", async () => {
    showing({ controls: [menu({ choices: [...choices(130), { label: "Long", value: LONG }] })] });
    const player = stage.server().member();
    const reply = await player.run("probe look");
    expect(reply.choices).toHaveLength(100);
    await player.press(reply, "More options (1 of 2)");
    expect(reply.choices).toHaveLength(31);
    expect((await player.choose(reply, "Long")).description).toContain(LONG);
  });

  test("joins several choices", async () => {
    showing({ controls: [menu({ choices: choices(5), many: true })] });
    const player = stage.server().member();
    expect((await player.choose(await player.run("probe look"), "Choice 1", "Choice 4")).description).toBe(
      '{"text":"v1,v4"}',
    );
  });

  test.each([
    [96, ["Choice 3", "Choice 95"], "v3,v95"],
    [200, { text: "v3, v199" }, "v3, v199"],
  ])("of %i choices, to choose several from, is one modal", async (count, entered, text) => {
    showing({ controls: [menu({ choices: choices(count), many: true })] });
    const player = stage.server().member();
    const modal = await player.open(await player.run("probe look"), "Pick");
    expect((await modal.submit(entered)).description).toBe(JSON.stringify({ text }));
  });
});

describe("a form", () => {
  test("becomes its call's options, even across a restart", async () => {
    showing({ controls: [form] });
    const server = stage.server();
    const card = await server.member().run("probe change");
    const modal = await server.member({ admin: true }).open(card, "Write");
    expect(modal).toMatchObject({ title: "A ruling", fields: { Answer: "", Rules: "90.1" } });
    await stage.restart();
    expect(await modal.submit({ Answer: "Yes.", Rules: "" })).toBe(card);
    expect(card.description).toBe('{"text":"Yes.","more":""}');
  });

  test("is checked on opening and again on submitting", async () => {
    showing({ controls: [form] });
    const server = stage.server();
    const card = await server.member().run("probe change");
    const refused = { private: true, text: expect.stringContaining("Manage Server") };
    expect(await server.member().press(card, "Write")).toMatchObject(refused);
    const admin = server.member({ admin: true });
    const modal = await admin.open(card, "Write");
    admin.standing.admin = false;
    expect(await modal.submit({ Answer: "Yes." })).toMatchObject(refused);
    expect(card.description).toBe("{}");
  });
});
