import { expect, test } from "vitest";
import { Pace } from "../../bot/interactions/pace.js";
import type { Caller } from "../../commands/framework/command.js";

const caller = (userId: string, serverId: string | null = "a") => ({ userId, serverId }) as Caller;

function allowed(pace: Pace, who: Caller, now: number, cost = 1): number {
  return Array.from({ length: 1000 }, () => pace.refusal(who, cost, now)).filter((refusal) => !refusal).length;
}

test("a member has a minute's worth at once, and earns it back evenly", () => {
  const pace = new Pace({ memberLimit: 70, serverLimit: 0 });
  expect([0, 30_000, 600_000].map((now) => allowed(pace, caller("1"), now))).toEqual([70, 35, 70]);
  expect(allowed(pace, caller("2"), 0, 10)).toBe(7);
});

test("one member's flood leaves the server its allowance, and one server's leaves the others theirs", () => {
  const pace = new Pace({ memberLimit: 10, serverLimit: 25 });
  expect(["1", "2", "3", "4"].map((id) => allowed(pace, caller(id), 0))).toEqual([10, 10, 5, 0]);
  expect(pace.refusal(caller("4"), 1, 0)?.message).toContain("This server is asking faster");
  expect([allowed(pace, caller("4", "b"), 0), allowed(pace, caller("5", null), 0)]).toEqual([10, 10]);
});

test("0 is no limit, and a slow command is possible under any limit", () => {
  expect(allowed(new Pace({ memberLimit: 0, serverLimit: 0 }), caller("1"), 0)).toBe(1000);
  expect(allowed(new Pace({ memberLimit: 3, serverLimit: 0 }), caller("1"), 0, 10)).toBe(1);
});
