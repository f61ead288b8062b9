import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Database } from "../../storage/database.js";
import type { Section } from "../section.js";
import {
  byDocument,
  type Edition,
  type ShownEdition,
  sectionOfEdition,
  sectionsOfEdition,
  visibleEditions,
} from "../store/editions.js";
import type { Changes } from "./compare.js";

const MOST_CACHED_CHANGES = 20_000;

/** What an address held in the edition before, where that is not what it holds now. */
export interface FormerMeaning {
  was: Section;
  /** Where that text is now; nowhere if it was removed. */
  now?: Section;
}

/** The editions of the imported documents, and the differences between them. */
export class EditionHistory {
  private readonly comparisons = new LRUCache<string, Changes>({
    maxSize: MOST_CACHED_CHANGES,
    sizeCalculation: (changes) => Math.min(Object.values(changes).flat().length + 1, MOST_CACHED_CHANGES),
  });
  private readonly underWay = new Map<string, Promise<Changes>>();

  constructor(private readonly database: Database) {}

  /** Each document's published editions, oldest first. */
  documents(serverId: string | null, game?: string): Edition[][] {
    return byDocument(
      visibleEditions(this.database, serverId, game).filter(({ bundled, status }) => !bundled && status !== "draft"),
    );
  }

  async changes(from: Edition, to: Edition): Promise<Changes> {
    const key = `${from.id} ${to.id}`;
    const known = this.comparisons.get(key);
    if (known) return known;
    const comparing = this.underWay.get(key) ?? this.compare(from, to).finally(() => this.underWay.delete(key));
    this.underWay.set(key, comparing);
    const changes = await comparing;
    this.comparisons.set(key, changes);
    return changes;
  }

  private async compare(from: Edition, to: Edition): Promise<Changes> {
    const { compareEditions } = await import("./compare.js");
    // Others are answered between these reads, and after the write that may have come just before them.
    await nextTurn();
    const old = sectionsOfEdition(this.database, from);
    await nextTurn();
    return compareEditions(old, sectionsOfEdition(this.database, to));
  }

  async formerMeaning(edition: ShownEdition, address: string): Promise<FormerMeaning | undefined> {
    const { before } = edition;
    const was = before && sectionOfEdition(this.database, before, address);
    const is = was && sectionOfEdition(this.database, edition, address);
    // Most rules stand as they stood, and need no comparison of whole editions.
    if (!before || !was?.numbered || (is?.text === was.text && is.title === was.title)) return undefined;
    const { moved, reworded, removed } = await this.changes(before, edition);
    const now = [...moved, ...reworded].find((pair) => pair.before.id === was.id)?.after;
    if (now) return now.address === address ? undefined : { was, now };
    return removed.some(({ id }) => id === was.id) ? { was } : undefined;
  }
}
