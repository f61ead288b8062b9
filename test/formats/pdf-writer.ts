/** A small PDF writer. Places are in points from the top left corner of a page of 600 by 800. */
export interface Text {
  text: string;
  x: number;
  y: number;
  size?: number;
  /** "Regular", "Bold", "Italic", or one of the fonts that were passed in. */
  font?: string;
  /** Added to every space. */
  stretch?: number;
}

/** A string is drawing operators, written as they are. They may use the layer `/Hidden`. */
export type PdfPage = (Text | string)[];

export interface PdfExtras {
  /** Font dictionaries by name. `stream` stores a stream, and gives the reference to it. */
  fonts?: (stream: (content: string) => string) => Record<string, string>;
  page?: string;
  trailer?: string;
}

const WIN_ANSI: Record<string, string> = { "•": "\x95", "–": "\x96", "—": "\x97", "’": "\x92" };

function glyphWidth(character: string): number {
  if (/[ .,:;iljtf()-]/.test(character)) return 280;
  return /[mwA-Z]/.test(character) ? 760 : 540;
}

export function widthOf(text: string, size = 10): number {
  return ([...text].reduce((sum, character) => sum + glyphWidth(WIN_ANSI[character] ?? character), 0) * size) / 1000;
}

export function simpleFont(name: string, more = "/Encoding/WinAnsiEncoding"): string {
  const widths = Array.from({ length: 256 }, (_, code) => glyphWidth(String.fromCharCode(code)));
  const descriptor = `<</Type/FontDescriptor/FontName/${name}/Flags 32>>`;
  return `<</Type/Font/Subtype/Type1/BaseFont/${name}/FirstChar 0/LastChar 255/Widths[${widths.join(" ")}]/FontDescriptor ${descriptor}${more}>>`;
}

function draw(item: Text | string): string {
  if (typeof item === "string") return item;
  const { text, x, y, size = 10, font = "Regular", stretch = 0 } = item;
  const bytes = Buffer.from(
    text.replace(/[•–—’]/g, (sign) => WIN_ANSI[sign] ?? sign),
    "latin1",
  );
  return `BT /${font} ${size} Tf ${stretch.toFixed(3)} Tw ${x.toFixed(2)} ${(800 - y).toFixed(2)} Td <${bytes.toString("hex")}> Tj ET`;
}

export function writePdf(pages: PdfPage[], extras: PdfExtras = {}): Uint8Array {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[3 0 R]/D<</OFF[3 0 R]>>>>>>",
    "",
    "<</Type/OCG/Name(Hidden)>>",
  ];
  const add = (object: string): string => `${objects.push(object)} 0 R`;
  const stream = (content: string): string => add(`<</Length ${content.length}>>\nstream\n${content}\nendstream`);
  const fonts = Object.entries({
    Regular: simpleFont("Helvetica"),
    Bold: simpleFont("Helvetica-Bold"),
    Italic: simpleFont("Helvetica-Oblique"),
    ...extras.fonts?.(stream),
  });
  const resources = add(
    `<</Properties<</Hidden 3 0 R>>/Font<<${fonts.map(([name, font]) => `/${name} ${add(font)}`).join("")}>>>>`,
  );
  const kids = pages.map((page) => {
    const contents = stream(page.map(draw).join("\n"));
    return add(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources ${resources}/Contents ${contents}${extras.page ?? ""}>>`,
    );
  });
  objects[1] = `<</Type/Pages/Count ${pages.length}/Kids[${kids.join(" ")}]>>`;

  let file = "%PDF-1.4\n";
  let table = "0000000000 65535 f \n";
  for (const [i, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  const trailer = `trailer\n<</Size ${size}/Root 1 0 R${extras.trailer ?? ""}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(`${file}xref\n0 ${size}\n${table}${trailer}`, "latin1");
}

/** Lines of one paragraph, one under another. */
export function lines(x: number, y: number, texts: string[], style: Partial<Text> = {}): Text[] {
  return texts.map((text, i) => ({ text, x, y: y + i * 1.2 * (style.size ?? 10), ...style }));
}
