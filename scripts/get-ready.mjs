// Installs and builds what `npm start` and `npm test` need, so that each works alone on a fresh clone.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});
const { dependencies, devDependencies } = readJson("package.json");
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => readJson(`node_modules/${name}/package.json`).version === version,
);

// Standard input and output stay free for the console.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

try {
  if (!installed) console.error("Installing. The first time can take a few minutes, if SQLite has to be compiled.");
  run(installed ? "npm run --silent build" : "npm ci --include=dev");
} catch {
  console.error("tablejudge could not be installed or built: see the lines above.");
  process.exit(1);
}
