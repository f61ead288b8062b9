import { listed } from "../../../base/phrasing.js";
import { COLOURS, type Colour } from "../facts/schema.js";

/** A set of colours, one bit each. */
export type Palette = number;

export const ANY_COLOUR: Palette = (1 << COLOURS.length) - 1;

export function paletteOf(colours: readonly Colour[]): Palette {
  return colours.reduce((palette, colour) => palette | (1 << COLOURS.indexOf(colour)), 0);
}

/** "2 blue and 1 yellow". */
export function describeSymbols(symbols: readonly Colour[]): string {
  return listed([...new Set(symbols)].map((colour) => `${symbols.filter((own) => own === colour).length} ${colour}`));
}

/**
 * How many symbols stay unmet when each of `supply` meets at most one. By Hall's theorem that is the most by which any
 * set of colours is wanted more often than it can be supplied.
 */
export function shortfall(symbols: readonly Palette[], supply: readonly Palette[]): number {
  const wanted = symbols.reduce((all, symbol) => all | symbol, 0);
  let worst = 0;
  for (let colours = wanted; colours > 0; colours = (colours - 1) & wanted) {
    let gap = 0;
    for (const symbol of symbols) if (symbol & colours) gap++;
    for (const palette of supply) if (palette & colours) gap--;
    worst = Math.max(worst, gap);
  }
  return worst;
}

/** For each symbol, the index of what meets it, or -1. As many as possible are met, by the earliest of `supply`. */
export function assign(symbols: readonly Palette[], supply: readonly Palette[]): number[] {
  const metBy = symbols.map(() => -1);
  const place = (index: number, tried: Set<number>): boolean => {
    const fitting = [...symbols.keys()].filter((at) => (symbols[at] ?? 0) & (supply[index] ?? 0));
    const at =
      fitting.find((free) => metBy[free] === -1) ??
      fitting.find((taken) => !tried.has(taken) && place(metBy[taken] ?? -1, tried.add(taken)));
    if (at !== undefined) metBy[at] = index;
    return at !== undefined;
  };
  for (const index of supply.keys()) if (metBy.includes(-1)) place(index, new Set());
  return metBy;
}
