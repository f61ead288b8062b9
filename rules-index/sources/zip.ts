import { crc32, inflateRawSync } from "node:zlib";
import { Failure } from "../../base/failure.js";
import { checkCount, checkSize, LIMITS } from "../limits.js";

/** A file that is known by name before it is read, so that what is not rules is never unpacked. */
export interface Entry {
  name: string;
  read(): Uint8Array;
}

const END = Buffer.from("PK\x05\x06", "latin1");
const END_64_LOCATOR = 0x07064b50;
const DIRECTORY_RECORD = 0x02014b50;
const IN_ZIP_64 = 0xffffffff;
const [STORED, DEFLATED, AES] = [0, 8, 99];

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5) && bytes[3] === bytes[2] + 1;
}

/**
 * Lists an archive. Reading an entry checks its size and checksum, which fflate does not: there, a damaged or
 * encrypted entry comes out as wrong text, and one that lies about its size is inflated to the end.
 */
export function openZip(bytes: Uint8Array, archive: string): Entry[] {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let unpacked = 0;
  return orDamaged(archive, () => directoryOf(zip, archive))
    .filter(({ name }) => !name.endsWith("/"))
    .map((record) => ({
      name: record.name,
      read(): Uint8Array {
        unpacked += record.size;
        checkSize(`What ${archive} unpacks to`, unpacked, LIMITS.unpackedBytes);
        return orDamaged(archive, () => unpack(zip, record, archive));
      },
    }));
}

interface DirectoryRecord {
  name: string;
  encrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
}

function directoryOf(zip: Buffer, archive: string): DirectoryRecord[] {
  const end = zip.lastIndexOf(END);
  if (end < 0) throw new Error("no directory");
  let count = zip.readUInt16LE(end + 10);
  let at = zip.readUInt32LE(end + 16);
  if (end >= 20 && zip.readUInt32LE(end - 20) === END_64_LOCATOR) {
    const end64 = Number(zip.readBigUInt64LE(end - 12));
    count = Number(zip.readBigUInt64LE(end64 + 32));
    at = Number(zip.readBigUInt64LE(end64 + 48));
  }
  checkCount(archive, count, LIMITS.entries, "files");

  return Array.from({ length: count }, () => {
    if (zip.readUInt32LE(at) !== DIRECTORY_RECORD) throw new Error("broken directory");
    const header = zip.subarray(at);
    const nameEnd = 46 + header.readUInt16LE(28);
    const extra = header.subarray(nameEnd, nameEnd + header.readUInt16LE(30));
    at += nameEnd + extra.length + header.readUInt16LE(32);
    const wide = wideFields(extra);
    const field = (position: number): number =>
      header.readUInt32LE(position) === IN_ZIP_64 ? (wide.shift() ?? IN_ZIP_64) : header.readUInt32LE(position);
    return {
      name: header.toString("utf8", 46, nameEnd).replaceAll("\\", "/"),
      encrypted: (header.readUInt16LE(8) & 1) === 1,
      method: header.readUInt16LE(10),
      checksum: header.readUInt32LE(16),
      size: field(24),
      packedSize: field(20),
      offset: field(42),
    };
  });
}

/** The Zip64 values of a record, in the order size, packed size, offset; only those that overflowed are present. */
function wideFields(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const length = Math.min(3, extra.readUInt16LE(at + 2) >> 3);
    return Array.from({ length }, (_, i) => Number(extra.readBigUInt64LE(at + 4 + 8 * i)));
  }
  return [];
}

function unpack(zip: Buffer, record: DirectoryRecord, archive: string): Uint8Array {
  if (record.encrypted || record.method === AES) {
    throw new Failure("encrypted", `${archive} is protected by a password. Unpack it and import what it holds.`);
  }
  if (record.method !== STORED && record.method !== DEFLATED) {
    throw new Failure("unsupported", `${archive} is compressed in an unusual way. Unpack it and import what it holds.`);
  }
  const start = record.offset + 30 + zip.readUInt16LE(record.offset + 26) + zip.readUInt16LE(record.offset + 28);
  const packed = zip.subarray(start, start + record.packedSize);
  const bytes = record.method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: record.size || 1 });
  if (bytes.length !== record.size || crc32(bytes) !== record.checksum) throw new Error("wrong checksum");
  return new Uint8Array(bytes);
}

function orDamaged<T>(archive: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    throw new Failure("damaged", `${archive} is damaged or cut short. Download or save it again.`, { cause });
  }
}
