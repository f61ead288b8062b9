import { packagePath } from "../../base/package-path.js";

export function dataPath(file: string): string {
  return packagePath("test", "example-game", "data", "lighthouse", file);
}
