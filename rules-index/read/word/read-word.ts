import { posix } from "node:path";
import { Failure } from "../../../base/failure.js";
import { openZip } from "../../sources/zip.js";
import type { ReadFile } from "../block.js";
import { BodyReader, type Draft } from "./body.js";
import { withHeadings } from "./headings.js";
import { Numbering } from "./numbering.js";
import { RunReader } from "./runs.js";
import { Styles } from "./styles.js";
import { descendants, type Element, parseXml } from "./xml.js";

const COMPOUND_FILE = Buffer.from("d0cf11e0", "hex");

/** Reads a .docx as it would print with every tracked change accepted. */
export function readWord(bytes: Uint8Array): ReadFile {
  refuseCompoundFile(bytes);
  const entries = new Map(openZip(bytes, "This Word file").map((entry) => [entry.name.toLowerCase(), entry]));
  const part = (path: string): Element | undefined => {
    const entry = entries.get(path.toLowerCase());
    return entry && parseXml(entry.read());
  };
  // Parts are found through their relationships, since not every program uses Word's names for them.
  const related = (source: string, type: string): string[] =>
    (part(posix.join(posix.dirname(source), "_rels", `${posix.basename(source)}.rels`))?.children ?? [])
      .filter(({ attributes }) => attributes.Type?.endsWith(`/${type}`))
      .map(({ attributes }) => posix.resolve("/", posix.dirname(source), attributes.Target ?? "").slice(1));

  const [path = "word/document.xml"] = related("", "officeDocument");
  const main = entries.get(path.toLowerCase());
  if (!main || /^(xl|ppt)\//.test(path)) {
    throw new Failure("unsupported", "This file is not a Word document. Save it as .docx or PDF.");
  }
  const partOfType = (type: string): Element | undefined => part(related(path, type)[0] ?? `word/${type}.xml`);
  const styles = new Styles(partOfType("styles"));
  const numbering = new Numbering(partOfType("numbering"), styles);
  const notes = ["footnotes", "endnotes"].flatMap((type) => partOfType(type)?.children ?? []);
  const runs = new RunReader(styles, new Map(notes.map((note) => [`${note.name} ${note.attributes.id}`, note])));
  const body = new BodyReader(styles, numbering, runs);

  const drafts: Draft[] = [];
  parseXml(main.read(), (element) => {
    for (const draft of body.read(element)) drafts.push(draft);
  });
  if (drafts.length === 0) {
    throw new Failure("empty", "This Word file has no text. If its pages are pictures, it needs OCR first.");
  }

  const setAside = (type: string, reason: string): ReadFile["leftOut"] =>
    [...new Set(related(path, type))].flatMap((name) => {
      const element = part(name);
      const texts = (element ? descendants(element, "p") : []).map((p) =>
        descendants(p, "t")
          .map(({ text }) => text)
          .join(""),
      );
      return texts.filter((text) => text.trim()).map((text) => ({ reason, text }));
    });
  const margins = [
    ...setAside("header", "running head"),
    ...setAside("footer", "running head"),
    ...setAside("comments", "comment"),
  ];
  const warnings = [...numbering.unknownFormats].map(
    (kind) => `Numbers in Word's format "${kind}" are shown in figures.`,
  );
  if (drafts.some(({ block }) => block.text.includes("\uFFFD")))
    warnings.push("Symbols that could not be decoded are marked \uFFFD.");
  const title = drafts.find(({ style }) => style?.name === "title")?.block.text;
  return { blocks: withHeadings(drafts), ...(title && { title }), leftOut: [...body.leftOut, ...margins], warnings };
}

/** The container of Word 97 files, which is also what an encrypted .docx is wrapped in. */
function refuseCompoundFile(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (!file.subarray(0, 4).equals(COMPOUND_FILE)) return;
  if (file.includes("EncryptedPackage", 0, "utf16le")) {
    throw new Failure("encrypted", "This Word file is protected by a password. Save a copy without one.");
  }
  throw new Failure("unsupported", "This is an old Word file (.doc), which cannot be read. Save it as .docx or PDF.");
}
