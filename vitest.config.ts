import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Generous, because nothing here measures speed: a time-out only ends a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Port 9 is closed, so a test that forgets its stand-in fails instead of reaching Discord.
    env: { DISCORD_API_URL: "http://127.0.0.1:9/api", DISCORD_TOKEN: "" },
  },
});
