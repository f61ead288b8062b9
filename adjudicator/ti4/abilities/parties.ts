import { nameKey } from "../../../base/fold.js";
import { ASKED, type Reading } from "../../reader/reading.js";
import { type Mention, means } from "../../reader/tagging.js";

/** What is said of the ability that the question asks about, and of the one that it is up against. */
export interface Parties {
  subject: Mention[];
  rival: Mention[];
}

interface Group {
  owner?: string;
  labels: Mention[];
}

const ME = "me";
const SOMEONE = "someone";

function ownerKey(marker: Mention): string {
  if (means(marker, "me") || means(marker, "my")) return ME;
  return means(marker, "name") ? nameKey(marker.text.replace(/'s$/i, "")) : SOMEONE;
}

/** An owner stands in the label's own clause, or before its "it". The "I" of "his says I cannot" is none. */
function owns(reading: Reading, marker: Mention, label: Mention): boolean {
  const { start } = label.clause;
  const continues =
    [start, start + 1].some((at) => /^(it|its|which)$/.test(reading.wordAt(at))) ||
    /^[(:]$/.test(reading.wordAt(start - 1));
  const isObject = /^(says?|lets?|tells?|allows?|stops?)$/.test(reading.wordAt(marker.start - 1));
  return (means(marker, "side") || means(marker, "name")) && !isObject && (marker.clause === label.clause || continues);
}

/** The "mine" of '"when" is mine'. */
function ownerAfter(reading: Reading, label: Mention): Mention | undefined {
  if (reading.wordAt(label.end) !== "is") return undefined;
  return reading.find(["my", "their", "name"], { after: label, within: 1 })[0];
}

/** Labels belong together until a new owner, or a label that cannot describe the same ability. */
function groupsOf(reading: Reading, labels: readonly Mention[], dimensions: readonly (readonly string[])[]): Group[] {
  const groups: Group[] = [];
  for (const [i, label] of labels.entries()) {
    const since = reading
      .find(["side", "name", "the other", "clash"], { before: label, after: labels[i - 1] })
      .filter(({ clause }) => clause.sentence === label.clause.sentence);
    const marker = ownerAfter(reading, label) ?? since.findLast((mention) => owns(reading, mention, label));
    const last = groups.at(-1);
    const repeats = dimensions.some((names) =>
      [[label], last?.labels ?? []].every((some) => some.some((one) => names.some((name) => means(one, name)))),
    );
    if (last && !since.length && !repeats) last.labels.push(label);
    else
      groups.push({
        owner: marker && !/^(we|us|our|them)$/i.test(marker.text) ? ownerKey(marker) : undefined,
        labels: [label],
      });
  }
  return groups;
}

function sameLabel(a: Mention, b: Mention): boolean {
  return a.meanings.some(({ name }) => name !== "trigger" && means(b, name));
}

/**
 * Sorts the labels of two abilities ("when" and "after", persistent and one-time) by which of them stands before the
 * question's verb. With no verb, as in "which goes first?", the subject is the one described first.
 */
export function partiesOf(
  reading: Reading,
  dimensions: readonly (readonly string[])[],
  verb?: Mention,
): Parties | undefined {
  const labels = reading.find(dimensions.flat()).filter(({ negated, unsure }) => !negated && !unsure);
  reading.use(...labels);
  const asked = verb ? labels.filter(({ clause }) => clause.role === "asked") : [];
  const groups = groupsOf(
    reading,
    labels.filter((label) => !asked.includes(label)),
    dimensions,
  );
  const leading = asked.filter(({ start }) => start < (verb?.start ?? 0));
  const marker = verb && reading.find(["side", "name"], { ...ASKED, before: verb }).at(-1);
  const owner = marker && ownerKey(marker);
  const others = new Set(groups.map((group) => group.owner).filter((key) => key && key !== ME));
  const isOwners = (group: Group): boolean =>
    group.owner === owner ||
    (owner !== ME && others.size === 1 && others.has(group.owner) && [owner, group.owner].includes(SOMEONE));
  const own = !verb
    ? groups.slice(0, 1)
    : leading.length
      ? groups
          .filter((group) => group.labels.some((label) => leading.some((lead) => sameLabel(lead, label))))
          .slice(0, 1)
      : groups.filter((group) => owner && group.owner && isOwners(group));
  const subject = [...leading, ...own.flatMap((group) => group.labels)];
  const rival = labels.filter((label) => !subject.includes(label));
  return subject.length ? { subject, rival } : undefined;
}

/** The one of these names that the mentions agree on. */
export function labelOf<Name extends string>(
  mentions: readonly Mention[] | undefined,
  names: readonly Name[],
): Name | undefined {
  const found = names.filter((name) => mentions?.some((mention) => means(mention, name)));
  return found.length === 1 ? found[0] : undefined;
}
