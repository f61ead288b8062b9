import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { LOCAL_CALLER } from "../../cli/local-caller.js";
import { viewText } from "../../cli/terminal-text.js";
import { openApp } from "../../commands/app.js";
import { dispatch } from "../../commands/dispatch.js";

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is removed after the test file, holding the given files. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tablejudge-test-"));
  folders.push(folder);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function scratchFile(name, contents) {
  return join(scratchFolder({ [name]: contents }), name);
}

export function upload(name, contents) {
  const bytes = Buffer.from(contents);
  return { name, size: bytes.length, read: async () => bytes };
}

export function member(serverId, more = {}) {
  return { ...LOCAL_CALLER, userId: "7", channelId: "70", serverId, operator: false, managesServer: false, ...more };
}

export function admin(serverId) {
  return member(serverId, { userId: "8", managesServer: true });
}

/** The product on an empty database. `run` gives a command's outcome, with its text and ways to use its controls. */
export async function freshApp(dataFolder = scratchFolder()) {
  const app = await openApp(dataFolder);
  async function run(command, options = {}, caller = LOCAL_CALLER) {
    const outcome = await dispatch(command, options, { app, caller });
    if (outcome.error?.code === "internal") throw outcome.fault;
    const control = (label) => {
      const found = outcome.view.controls?.find((offered) => offered.label.includes(label));
      if (!found) throw new Error(`No control "${label}" among ${outcome.view.controls?.map((c) => c.label)}`);
      return found;
    };
    const use = ({ call }, more, presser) => run(call.command, { ...call.options, ...more }, presser);
    return {
      ...outcome,
      text: viewText(outcome.view, { colour: false, width: Number.POSITIVE_INFINITY }),
      control,
      press: (label, presser = caller) => use(control(label), {}, presser),
      choose: (label, value, presser = caller) => use(control(label), { [control(label).option]: value }, presser),
      submit: (label, values, presser = caller) => use(control(label), values, presser),
    };
  }
  return { app, run };
}
