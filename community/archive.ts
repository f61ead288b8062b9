import type { Records } from "./archive-format.js";
import type { Server } from "./community.js";
import type { HouseRule } from "./house-rules.js";
import type { RulingRecord } from "./rulings.js";
import type { Counter } from "./server-store.js";

export function recordsOf(server: Server): Records {
  const { store, rulings, tables } = server;
  return {
    server: server.id,
    lastNumbers: {
      ruling: store.lastNumber("ruling"),
      houseRule: store.lastNumber("house-rule"),
      dispute: store.lastNumber("dispute"),
    },
    settings: server.settings.all(),
    rulings: rulings.records(),
    houseRules: server.houseRules.all(),
    disputes: server.disputes.all(),
    tables: tables.channelIds().map((channelId) => ({ channelId, moves: tables.moves(channelId) })),
  };
}

interface Tally {
  added: number;
  kept: number;
  renumbered: number;
}

type Counts = Record<"rulings" | "houseRules" | "disputes" | "tables" | "settings", number>;

export interface MergeReport {
  added: Counts;
  /** Left as this server already had them. */
  kept: Counts;
  /** How many were added under a new number, since theirs had been used here. */
  renumbered: number;
  /** The file named a judges' role, which means nothing outside the server that it came from. */
  foreignRole: boolean;
}

/** Gives each new record its own number where this server has not used it, and otherwise the next one free. */
function numbered<Item extends { number: number }>(
  server: Server,
  counter: Counter,
  { incoming, present, last }: { incoming: Item[]; present: Item[]; last: number },
  identity: (item: Item) => string,
): { fresh: Item[]; numbers: Map<number, number>; tally: Tally } {
  const known = new Map(present.map((item) => [identity(item), item.number]));
  const used = server.store.lastNumber(counter);
  const numbers = new Map<number, number>();
  const highest = incoming.reduce((most, { number }) => Math.max(most, number), last);
  if (highest > used) server.store.takeNumber(counter, highest);
  const fresh: Item[] = [];
  let renumbered = 0;
  for (const item of incoming) {
    let number = known.get(identity(item));
    if (number === undefined) {
      const isFree = item.number > used && !numbers.has(item.number);
      number = isFree ? item.number : server.store.takeNumber(counter);
      if (!isFree) renumbered++;
      fresh.push({ ...item, number });
    }
    numbers.set(item.number, number);
  }
  return { fresh, numbers, tally: { added: fresh.length, kept: incoming.length - fresh.length, renumbered } };
}

function addMissing<Item>(incoming: Item[], isPresent: (item: Item) => boolean, add: (item: Item) => void): Tally {
  const fresh = incoming.filter((item) => !isPresent(item));
  for (const item of fresh) add(item);
  return { added: fresh.length, kept: incoming.length - fresh.length, renumbered: 0 };
}

const rulingIdentity = ({ history: [first] }: RulingRecord): string =>
  `${first?.at} ${first?.question} ${first?.answer}`;
const houseRuleIdentity = ({ citation, text }: HouseRule): string => `${citation.game} ${citation.address} ${text}`;

/** Adds an export's records to a server's own. It overwrites nothing, so importing one file twice adds nothing more. */
export function mergeRecords(server: Server, incoming: Records): MergeReport {
  return server.store.write(() => {
    const present = recordsOf(server);
    const { lastNumbers } = incoming;
    const rulings = numbered(
      server,
      "ruling",
      { incoming: incoming.rulings, present: present.rulings, last: lastNumbers.ruling },
      rulingIdentity,
    );
    server.rulings.insert(rulings.fresh);
    const houseRules = numbered(
      server,
      "house-rule",
      { incoming: incoming.houseRules, present: present.houseRules, last: lastNumbers.houseRule },
      houseRuleIdentity,
    );
    for (const rule of houseRules.fresh) server.houseRules.put(rule);
    const disputes = numbered(
      server,
      "dispute",
      { incoming: incoming.disputes, present: present.disputes, last: lastNumbers.dispute },
      ({ key }) => key,
    );
    for (const dispute of disputes.fresh) {
      server.disputes.put({ ...dispute, rulingNumber: rulings.numbers.get(dispute.rulingNumber ?? 0) ?? null });
    }
    const usable = incoming.settings.filter(({ name }) => name !== "judges" || incoming.server === server.id);
    const tallies = {
      rulings: rulings.tally,
      houseRules: houseRules.tally,
      disputes: disputes.tally,
      tables: addMissing(
        incoming.tables,
        ({ channelId }) => present.tables.some((table) => table.channelId === channelId),
        ({ channelId, moves }) => {
          for (const move of moves) server.tables.append(channelId, move);
        },
      ),
      settings: addMissing(
        usable,
        ({ name, scope }) => server.settings.get(name, scope) !== undefined,
        ({ name, scope, value }) => server.settings.set(name, value, scope),
      ),
    };
    const counts = (of: keyof Tally): Counts =>
      Object.fromEntries(Object.entries(tallies).map(([kind, tally]) => [kind, tally[of]])) as Counts;
    return {
      added: counts("added"),
      kept: counts("kept"),
      renumbered: Object.values(tallies).reduce((sum, { renumbered }) => sum + renumbered, 0),
      foreignRole: usable.length < incoming.settings.length,
    };
  });
}
