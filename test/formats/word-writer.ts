import { strToU8, zipSync } from "fflate";

const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export function writeZip(files: Record<string, string | Uint8Array>): Uint8Array {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries), { mtime: "2020-01-02" });
}

/** @param parts The contents of "styles", "numbering" or "footnotes". */
export function writeWord(body: string, parts: Record<string, string> = {}): Uint8Array {
  const all = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts });
  return writeZip(
    Object.fromEntries(all.map(([name, xml]) => [`word/${name}.xml`, `<w:${name} ${NAMESPACE}>${xml}</w:${name}>`])),
  );
}

export function run(text: string, properties = ""): string {
  return `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
}

/** @param content Plain text, or runs. */
export function paragraph(content: string, properties = ""): string {
  return `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;
}

export function table(rows: string[][]): string {
  const cell = (content: string): string => `<w:tc>${content.startsWith("<") ? content : paragraph(content)}</w:tc>`;
  return `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`;
}

export function inList(list: number, level = 0): string {
  return `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;
}

/** Each level is its format, its pattern, and any more XML. */
export function listDefinition(id: number, levels: [string, string, string?][]): string {
  const xml = levels.map(
    ([format, text, more = ""], i) =>
      `<w:lvl w:ilvl="${i}">${more}<w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`,
  );
  return `<w:abstractNum w:abstractNumId="${id}">${xml.join("")}</w:abstractNum>${listInstance(id, id)}`;
}

export function listInstance(id: number, definition: number, overrides = ""): string {
  return `<w:num w:numId="${id}"><w:abstractNumId w:val="${definition}"/>${overrides}</w:num>`;
}
