import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { Failure } from "../../base/failure.js";
import { COMMANDS_A_TURN } from "../../bot/interactions/turns.js";
import { button, call, line } from "../../commands/framework/view.js";
import { Discord } from "../stand-in/discord.js";
import { ATTACH_FILES, EMBED_LINKS } from "../stand-in/interaction.js";
import type { Member } from "../stand-in/member.js";
import { Stage } from "../stand-in/stage.js";
import { probe, showing } from "./probes.js";

vi.mock("../../commands/catalogue.js", async (real) => (await import("./probes.js")).withProbes(await real()));

let stage: Stage;
beforeAll(async () => {
  stage = await Stage.open({ environment: { TABLEJUDGE_LOG_LEVEL: "debug" } });
});
afterAll(() => stage.close());

describe("a command", () => {
  test("is answered publicly, in one request", async () => {
    const player = stage.server().member();
    const reply = await player.run("rule", { ref: "90.12" });
    expect(reply.title).toContain("90.12");
    expect(reply.private).toBe(false);
    expect(player.last).toMatchObject({ requests: 1, deferred: false });
  });

  test("can be private, and then shared at the page on show", async () => {
    const player = stage.server().member();
    const reply = await player.run("rule", { ref: "90", private: true });
    expect(reply.private).toBe(true);
    expect(reply.buttons).not.toContain("Dismiss");
    await player.press(reply, "Next");
    const shared = await player.press(reply, "Share");
    expect(shared).toMatchObject({ private: false, description: reply.description, pings: [] });
    expect(shared.footer).toContain("Page 2");
    expect(shared.text).toContain(`Shared by @${player.id}`);
    expect(shared.buttons).toContain("Dismiss");
  });

  test("that is always private cannot be shared", async () => {
    showing({});
    expect(await stage.server().member().run("probe secret")).toMatchObject({ private: true, buttons: [] });
  });

  test("is dismissed by its asker, and by nobody else", async () => {
    const server = stage.server();
    const asker = server.member();
    const reply = await asker.run("rule", { ref: "90.12" });
    expect(await server.member().press(reply, "Dismiss")).toMatchObject({
      private: true,
      text: expect.stringContaining("Only whoever asked"),
    });
    expect(reply.deleted).toBe(false);
    await asker.press(reply, "Dismiss");
    expect(reply.deleted).toBe(true);
  });

  test("that finds nothing answers privately, and what is chosen from there is as public as the question", async () => {
    probe.script = ({ text }) =>
      text === "found"
        ? {}
        : {
            error: { code: "ambiguous", message: "" },
            view: { title: "Which?", body: [], controls: [button("This", call("probe look", { text: "found" }))] },
          };
    const player = stage.server().member();
    for (const asked of [false, true]) {
      const which = await player.run("probe look", { private: asked });
      expect(which.private).toBe(true);
      expect(await player.press(which, "This")).toMatchObject({ title: "Probe", private: asked });
    }
  });

  test("that breaks apologises privately, and the log has the fault but not the question", async () => {
    probe.script = ({ text }) => {
      throw new TypeError(`cannot read ${text}`);
    };
    const reply = await stage.server().member().run("probe look", { text: "my embarrassing question" });
    expect(reply).toMatchObject({ private: true, text: expect.stringContaining("went wrong inside") });
    await vi.waitFor(() => expect(stage.bot.output()).toContain("cannot read [removed]"), 10_000);
    expect(stage.bot.output()).not.toMatch(/embarrassing|stand-in\.token|token-\d/);
  });

  test("pings the role that it names, and nothing that it quotes", async () => {
    const server = stage.server();
    const role = server.role();
    showing({ ping: role, title: "@everyone", body: [line("<@123> <@&456> @here", { mention: "user", id: "789" })] });
    for (const channel of [server.general, server.channel({ botPermissions: 0n })]) {
      const reply = await server.member().in(channel).run("probe change");
      expect(reply.pings).toEqual([role]);
      expect(reply.text).toContain("<@123> <@&456> @here@789");
    }
  });
});

describe("a late answer", () => {
  /** Holds the command until Discord has been told to wait. */
  function afterDeferring(answer: typeof probe.script): void {
    const before = stage.discord.requests;
    probe.script = async (options) => {
      await vi.waitFor(() => expect(stage.discord.requests).toBeGreaterThan(before), 30_000);
      return answer(options);
    };
  }

  test.each(["probe slow", "probe look"])("to %s is deferred, then filled in with its picture", async (command) => {
    const files = [{ name: "a tree.png", bytes: Buffer.from("png"), description: "A tree" }];
    afterDeferring(() => ({ view: { title: "Late", body: [], files } }));
    const player = stage.server().member();
    const reply = await player.run(command);
    expect(player.last).toMatchObject({ deferred: true, requests: 2 });
    expect(reply.body.embeds[0]).toMatchObject({ title: "Late", image: { url: "attachment://a-tree.png" } });
    expect(reply.files).toEqual([{ name: "a-tree.png", bytes: Buffer.from("png") }]);
  });

  test("arrives, though Discord took the wait and then said that it had failed", async () => {
    stage.discord.loseNext(/callback/);
    afterDeferring(() => ({ view: { title: "Late", body: [] } }));
    expect((await stage.server().member().run("probe slow")).title).toBe("Late");
    expect(stage.discord.refusals.splice(0)).toEqual([expect.stringContaining("already been acknowledged")]);
  });

  test("that fails is private, though the wait was public", async () => {
    afterDeferring(() => {
      throw new Failure("usage", "That file is empty.");
    });
    const player = stage.server().member();
    expect(await player.run("probe slow")).toMatchObject({ private: true, description: "That file is empty." });
    expect(player.last?.deferred).toBe(true);
  });

  test("is deferred while it waits behind others that hold the thread", async () => {
    probe.script = ({ text }) => {
      if (text) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_600 / COMMANDS_A_TURN);
      return {};
    };
    const server = stage.server();
    const last = server.member();
    await Promise.all(
      Array.from({ length: COMMANDS_A_TURN }, () => server.member().run("probe look", { text: "busy" })).concat(
        last.run("probe look"),
      ),
    );
    expect(last.last?.deferred).toBe(true);
  });

  test("still pings", async () => {
    afterDeferring(() => ({ view: { title: "Dispute", body: [], ping: "42" } }));
    expect(await stage.server().member().run("probe slow")).toMatchObject({
      private: false,
      title: "Dispute",
      pings: ["42"],
    });
  });

  test("to a press replaces the message, or leaves it if it fails", async () => {
    showing({ controls: [button("Draw", call("probe slow"))] });
    const player = stage.server().member();
    const reply = await player.run("probe look");
    afterDeferring(() => Promise.reject(new Failure("usage", "No ink.")));
    expect(await player.press(reply, "Draw")).toMatchObject({ private: true, description: "No ink." });
    expect(reply).toMatchObject({ deleted: false, buttons: ["Draw", "Dismiss"] });
    afterDeferring(() => ({ view: { title: "Drawn", body: [] } }));
    expect(await player.press(reply, "Draw")).toBe(reply);
    expect(reply.title).toBe("Drawn");
  });
});

describe("the caller", () => {
  const seen = async (member: Member, options = {}) =>
    JSON.parse((await member.run("probe caller", options)).description);

  test("in a channel has its server, roles and permission, and a category is no parent", async () => {
    const server = stage.server();
    const admin = server.member({ admin: true, roles: ["7"] });
    expect(await seen(admin, { role: "8", user: "9" })).toEqual({
      userId: admin.id,
      serverId: server.id,
      channelId: server.general.id,
      parentChannelId: null,
      roleIds: ["7", server.id],
      managesServer: true,
      operator: false,
      role: "8",
      user: "9",
    });
  });

  test("in a thread has its channel", async () => {
    const server = stage.server();
    const thread = server.thread();
    expect(await seen(server.member().in(thread))).toMatchObject({
      channelId: thread.id,
      parentChannelId: server.general.id,
      managesServer: false,
    });
  });

  test("in a direct message has no server", async () => {
    const person = stage.directMessage();
    expect(await seen(person)).toMatchObject({ userId: person.id, serverId: null, roleIds: [], managesServer: false });
    expect((await person.run("probe change")).text).toContain("only inside a server");
  });

  test("in a server that has not added the bot still has that server", async () => {
    const server = stage.server({ added: false });
    expect(await seen(server.member({ admin: true }))).toMatchObject({ serverId: server.id, managesServer: true });
  });

  test("can attach a file, which is fetched from no other origin", async () => {
    const member = stage.server().member();
    expect(await seen(member, { file: { name: "rules.txt", bytes: "1. Roll." } })).toMatchObject({ text: "1. Roll." });
    expect((await member.run("probe caller", { file: { name: "a.txt", bytes: "a".repeat(101) } })).text).toContain(
      "over the limit",
    );
    const elsewhere = await Discord.start();
    const url = elsewhere.host("rules.txt", async () => Buffer.from("1. Roll."));
    const reply = await member.run("probe caller", { file: { name: "rules.txt", bytes: "1. Roll.", url } });
    await elsewhere.close();
    expect(reply).toMatchObject({ private: true, text: expect.stringContaining("is not allowed") });
    expect(elsewhere.requests).toBe(0);
  });
});

describe("autocomplete", () => {
  test("offers what resolves", async () => {
    const player = stage.server().member();
    const [first] = await player.suggest("rule", "ref", "technology spec");
    expect((await player.run("rule", { ref: first?.value ?? "" })).title).toContain("Technology Specialties");
  });

  test("keeps within Discord's limits without altering a value", async () => {
    const offered = await stage.server().member().suggest("probe caller", "word", "");
    expect(offered.map(({ value }) => value)).toEqual(Array.from({ length: 25 }, (_, at) => `v${2 * at}`));
  });

  test("stands in for more fixed choices than Discord lists", async () => {
    expect(await stage.server().member().suggest("probe caller", "colour", "R 39")).toEqual([
      { name: "colour 39", value: "colour 39" },
    ]);
  });

  test.each(["fault", "failure"])("offers nothing after a %s", async (typed) => {
    expect(await stage.server().member().suggest("probe caller", "word", typed)).toEqual([]);
  });
});

test("a message's menu asks about its text, without its mentions", async () => {
  const player = stage.server().member();
  const question = "Can Sol research War Sun?";
  expect((await player.askAbout(`<@123> ${question}`)).text).toBe((await player.run("ask", { question })).text);
  expect(await player.askAbout("")).toMatchObject({ private: true, text: expect.stringContaining("no text") });
});

describe("without a permission", () => {
  const files = [{ name: "tree.png", bytes: Buffer.alloc(2000), description: "The technology tree" }];

  test.each(["botPermissions", "enforcedPermissions"])("a reply falls back to text (%s)", async (field) => {
    showing({ title: "Tree", body: [line("Its *text*.")], footer: "Edition 2", files });
    const server = stage.server();
    const noFiles = await server
      .member()
      .in(server.channel({ [field]: EMBED_LINKS }))
      .run("probe look");
    expect(noFiles).toMatchObject({ title: "Tree", files: [], text: expect.stringContaining("Attach Files") });
    const noEmbeds = await server
      .member()
      .in(server.channel({ [field]: ATTACH_FILES }))
      .run("probe look");
    expect(noEmbeds.body.embeds).toEqual([]);
    expect(noEmbeds.text).toMatch(/^Tree\n(.*\n)*Its \*text\*\.\nEdition 2$/);
  });

  test("a file over the channel's limit is named and left out", async () => {
    showing({ files });
    const server = stage.server();
    const reply = await server
      .member()
      .in(server.channel({ fileBytes: 1000 }))
      .run("probe look");
    expect(reply).toMatchObject({
      files: [],
      text: expect.stringContaining("tree.png (The technology tree) is left out"),
    });
  });
});
