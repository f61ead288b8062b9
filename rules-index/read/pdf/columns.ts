import { lastOf, median, runsOf, shareOf } from "../tally.js";
import { boxAround, type Line, sameSize, sharedHeight, sharedWidth, textOf } from "./geometry.js";
import { startsWithDottedLabel } from "./labels.js";
import { lineCount, MOST_STACKS, type Stack } from "./stacks.js";

/** A part of the page with no gutter in it, which reads from top to bottom. */
export type Column = Stack[];

const DEEPEST = 12;
/** How far a line may reach into the next column, as a multiple of its size. */
const OVERHANG = 0.8;

/**
 * Cuts a page into columns, in reading order. Geometry decides the order. The order of drawing is evidence only of
 * what belongs together, since a file may well store the right column before the left.
 */
export function columnsOf(stacks: Stack[]): Column[] {
  return withFlowsRejoined(cut(stacks, stacks.length > MOST_STACKS ? 0 : DEEPEST));
}

function cut(stacks: Stack[], depth: number): Column[] {
  if (stacks.length === 0) return [];
  let best: { stacks: Stack[]; x: number; weight: number } | undefined;
  const edges = depth > 0 ? new Set(stacks.map(({ left }) => Math.floor(left) - 1)) : [];
  const fromTop = stacks.toSorted((a, b) => a.top + a.bottom - b.top - b.bottom);
  const titles = centredTitles(stacks);
  for (const x of edges) {
    const crosses = (stack: Stack): boolean =>
      titles.has(stack) || (stack.left < x && stack.right > x + OVERHANG * stack.lines[0].size);
    for (const stretch of runsOf(fromTop, (stack, previous) => !crosses(stack) && !crosses(previous))) {
      if (lineCount(stretch) <= (best?.weight ?? 1)) continue;
      for (const set of columnSets(stretch, x, stacks)) {
        if (lineCount(set) > (best?.weight ?? 0)) best = { stacks: set, x, weight: lineCount(set) };
      }
    }
  }
  const flows = depth > 0 ? flowsSideBySide(stacks) : [];
  if (flows.length > 1 && (best?.weight ?? 0) < lineCount(stacks) / 2)
    return flows.flatMap((flow) => cut(flow, depth - 1));
  if (!best) return [stacks];

  const { x } = best;
  const within = new Set(best.stacks);
  const start = fromTop.findIndex((stack) => within.has(stack));
  const parts = [
    fromTop.slice(0, start),
    best.stacks.filter(({ left }) => left < x),
    best.stacks.filter(({ left }) => left >= x),
    fromTop.slice(start).filter((stack) => !within.has(stack)),
  ];
  return parts.flatMap((part) => cut(part, depth - 1));
}

/** A title over three columns may be narrower than the middle one. */
function centredTitles(stacks: Stack[]): Set<Stack> {
  const { left, right } = boxAround(stacks);
  const size = median(stacks.flatMap(({ lines }) => lines.map((line) => line.size)));
  const isCentred = (stack: Stack): boolean => Math.abs(stack.left + stack.right - left - right) < 4 * size;
  return new Set(
    stacks.filter((stack) => stack.lines[0].size > 1.3 * size && isCentred(stack) && standsAlone(stack, stacks)),
  );
}

function standsAlone(stack: Stack, stacks: Stack[]): boolean {
  return stacks.every((other) => other === stack || sharedHeight(stack, other) <= 0);
}

/**
 * Text that is shaped round a picture leaves no straight gutter. Its columns still show in the drawing, which runs
 * down one and then climbs to the top of another.
 */
function flowsSideBySide(stacks: Stack[]): Stack[][] {
  const descents = runsOf(
    stacks.toSorted((a, b) => a.order - b.order),
    (stack, previous) => stack.top > previous.bottom - 10 * stack.lines[0].size,
  );
  const middle = (flow: Stack[]): number =>
    median(flow.flatMap(({ lines }) => lines.map(({ left, right }) => (left + right) / 2)));
  const width = (flow: Stack[]): number =>
    median(flow.flatMap(({ lines }) => lines.map(({ left, right }) => right - left)));
  const flows = descents.sort((a, b) => middle(a) - middle(b));
  const apart = flows.every((flow, i) => {
    const before = flows[i - 1];
    return lineCount(flow) >= 10 && (!before || middle(flow) - middle(before) > 0.4 * (width(flow) + width(before)));
  });
  const isTitle = (stack: Stack): boolean =>
    flows.slice(1).some((flow, i) => {
      const gutter = (middle(flow) + middle(flows[i] ?? flow)) / 2;
      return stack.left < gutter && stack.right > gutter;
    }) && standsAlone(stack, stacks);
  return apart && !stacks.some(isTitle) ? flows : [];
}

/** The parts of a stretch of the page, white all the way down at `x`, that are columns and not the rows of a table. */
function columnSets(stretch: Stack[], x: number, page: Stack[]): Stack[][] {
  const sides = (stacks: Stack[]): [Stack[], Stack[]] => [
    stacks.filter(({ left }) => left < x),
    stacks.filter(({ left }) => left >= x),
  ];
  if (sides(stretch).some((side) => side.length === 0)) return [];
  if (areSideHeads(...sides(stretch), page)) return [];
  if (sides(stretch).every(isProseDrawnByRows)) return [stretch];

  // Where the drawing returns from right to left below all that it has drawn, a row or a set of columns has ended.
  const drawn = stretch.toSorted((a, b) => a.order - b.order);
  const topOfRest = new Map<Stack, number>();
  drawn.reduceRight((top, stack) => topOfRest.set(stack, Math.min(top, stack.top)).get(stack) ?? top, Infinity);
  let bottom = -Infinity;
  const sets = runsOf(drawn, (stack, previous) => {
    bottom = Math.max(bottom, previous.bottom);
    return !(previous.left >= x && stack.left < x && (topOfRest.get(stack) ?? 0) > bottom);
  });
  return sets.filter((set) => areColumns(...sides(set)));
}

/** Headings or numbers in a margin each start level with their text, whenever they are drawn. */
function areSideHeads(left: Stack[], right: Stack[], page: Stack[]): boolean {
  const [margin, text] = [boxAround(left), boxAround(right)];
  if (margin.right - margin.left > 0.6 * (text.right - text.left)) return false;
  const heads = ({ lines: [first, ...rest], top }: Stack): boolean =>
    rest.length < 4 &&
    (first.words.every((word) => word.bold) ||
      first.size > 1.08 * (right[0]?.lines[0].size ?? 0) ||
      startsWithDottedLabel(textOf(first.words))) &&
    page.some((other) => other.left > margin.right && Math.abs(other.top - top) < 1.5 * first.size);
  return shareOf(left, heads) > 0.6 && left.every(({ lines }) => lines.length < 5);
}

/** Printer drivers draw a page row by row, across its columns. Only the look of running text tells that from a table. */
function isProseDrawnByRows(side: Stack[]): boolean {
  if (side.length < 2 || shareOf(side, ({ lines }) => lines.length === 1) < 0.7) return false;
  const lines = side.flatMap((stack) => stack.lines);
  const runsOn = (line: Line): boolean => /^\p{Ll}/u.test(textOf(line.words));
  const narrowest = lines.length < 4 ? 14 : 10;
  return median(lines.map((line) => (line.right - line.left) / line.size)) > narrowest && shareOf(lines, runsOn) > 0.2;
}

function areColumns(left: Stack[], right: Stack[]): boolean {
  const lowest = left.reduce((low, stack) => (stack.top > low.top ? stack : low), left[0] as Stack);
  const [firstRight] = right;
  if (!lowest || !firstRight) return false;
  const drawnInTurn = left.every(({ order }) => order < firstRight.order);
  if (!drawnInTurn && !left.some((a) => right.some((b) => sharedHeight(a, b) > 0))) return false;
  const [a, b] = [boxAround(left), boxAround(right)];
  const [narrower = 0, wider = 0] = [a.right - a.left, b.right - b.left].sort((p, q) => p - q);
  const areTwins = narrower > 12 * lowest.lines[0].size && narrower > 0.8 * wider && sharedHeight(a, b) > 0;
  if (areTwins && lineCount([...left, ...right]) > 4 && left.length + right.length > 2) return true;
  const isSidebar =
    !sameSize(lowest.lines[0].size, firstRight.lines[0].size) &&
    Math.min(lowest.lines.length, firstRight.lines.length) > 1;
  if (isSidebar && sharedHeight(a, b) > 0) return true;
  const climbs = b.top < lowest.top - 1.5 * lowest.lines[0].size;
  const isRow =
    right.every((stack) => sharedHeight(stack, lowest) > 0) && lineCount(right) < 8 && lowest.lines.length < 8;
  const runsDown = left.some(
    (stack) => stack !== lowest && sharedWidth(stack, lowest) > 0 && sharedHeight(stack, b) > 0,
  );
  if (isRow && !runsDown) return false;
  return climbs || (sharedHeight(b, lowest) > 0 && lowest.lines.length >= 4);
}

/** A caption or a box that cuts across the gutter does not end the columns that flow on beneath it. */
function withFlowsRejoined(columns: Column[]): Column[] {
  const waiting = columns.map((column) => {
    const orders = column.map(({ order }) => order).sort((a, b) => a - b) as [number, ...number[]];
    return { column, box: boxAround(column), first: orders[0], last: lastOf(orders) };
  });
  const ordered: Column[] = [];
  for (let current = waiting.shift(); current; ) {
    const { column, box, last } = current;
    ordered.push(column);
    const size = column.at(-1)?.lines[0].size ?? 0;
    const sequel = waiting.findIndex(({ first, box: next }) => {
      const isBeneath = next.top > box.bottom && Math.abs(next.left - box.left) < 3 * size;
      return first === last + 1 && isBeneath && next.right < box.right + 3 * size;
    });
    const top = waiting[sequel]?.box.top ?? 0;
    const isHeadingBetween = (stack: Stack): boolean =>
      stack.top > box.bottom && stack.top <= top && stack.lines[0].size > 1.12 * size;
    const flowsOn =
      sequel > 0 &&
      lineCount(column) >= 3 &&
      !waiting.slice(0, sequel + 1).some((other) => other.column.some(isHeadingBetween));
    [current] = waiting.splice(flowsOn ? sequel : 0, 1);
  }
  return ordered;
}
