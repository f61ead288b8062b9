// Two fonts of Windows draw signs in the places of letters. These are the signs that rulebooks use, by their codes.
const SYMBOL = new Map(
  Object.entries({
    "2b": "+",
    "2d": "−",
    "3c": "<",
    "3d": "=",
    "3e": ">",
    a3: "≤",
    a5: "∞",
    a7: "♣",
    a8: "♦",
    a9: "♥",
    aa: "♠",
    ac: "←",
    ae: "→",
    b1: "±",
    b3: "≥",
    b4: "×",
    b7: "•",
    b8: "÷",
    b9: "≠",
    de: "⇒",
  }),
);
const WINGDINGS = new Map(
  Object.entries({
    "6c": "●",
    "6e": "■",
    "6f": "□",
    "71": "□",
    "75": "◆",
    "76": "❖",
    "77": "◆",
    "9f": "•",
    a7: "▪",
    a8: "□",
    ab: "★",
    d8: "➢",
    df: "←",
    e0: "→",
    e8: "➔",
    f0: "→",
    fb: "✗",
    fc: "✓",
  }),
);

export function symbol(code: number): string | undefined {
  return SYMBOL.get(code.toString(16));
}

export function wingding(code: number): string | undefined {
  return WINGDINGS.get(code.toString(16));
}
