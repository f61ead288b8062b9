import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../base/package-path.js";
import { LOCAL_CALLER } from "../cli/local-caller.js";
import { openApp } from "../commands/app.js";
import { commandReference } from "./command-reference.js";

const folder = mkdtempSync(join(tmpdir(), "tablejudge-docs-"));
const app = await openApp(folder);
writeFileSync(packagePath("docs", "commands.md"), await commandReference({ app, caller: LOCAL_CALLER }));
app.database.close();
rmSync(folder, { recursive: true });
