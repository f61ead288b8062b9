import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../../base/package-path.js";
import { scratchFolder } from "./app.js";

export const BIN = packagePath("dist", "cli", "main.js");

/** The built product at a terminal, with a data folder and a working folder of its own. */
export function terminal(data = scratchFolder()) {
  const options = { cwd: scratchFolder(), env: { ...process.env, TABLEJUDGE_DATA: data }, encoding: "utf8" };
  const piped = (input, ...args) =>
    spawnSync(process.execPath, [BIN, ...args], { ...options, input, maxBuffer: 1 << 28 });
  const start = (...args) => spawn(process.execPath, [BIN, ...args], options);
  return {
    data,
    cwd: options.cwd,
    piped,
    start,
    run: (...args) => piped("", ...args),
    json: (...args) => JSON.parse(piped("", ...args, "--json").stdout),
    /** For a call that needs this process to keep serving meanwhile. */
    async later(...args) {
      const child = start(...args);
      const output = { stdout: "", stderr: "" };
      for (const name of ["stdout", "stderr"]) {
        child[name].on("data", (chunk) => {
          output[name] += chunk;
        });
      }
      const [status] = await once(child, "close");
      return { status, ...output };
    },
  };
}
