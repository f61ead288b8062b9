import { shortened } from "../../base/phrasing.js";
import { type Paragraph, small, type View } from "../../commands/framework/view.js";
import { labelled } from "./controls.js";

const MESSAGE_FILES = 10;
/** Of Discord's 25 MiB a request, with room for the rest of the body. */
const REQUEST_BYTES = 24 * 1024 * 1024;

export interface Attachment {
  name: string;
  data: Uint8Array;
  description: string;
}

/** What can be attached within `sizeLimit` bytes a file (0: no permission), and a note for each file that cannot. */
export function attachable(files: View["files"] = [], sizeLimit: number): { sent: Attachment[]; notes: Paragraph[] } {
  const sent: Attachment[] = [];
  const notes: Paragraph[] = [];
  let room = REQUEST_BYTES;
  for (const { name, bytes, description } of files) {
    if (sizeLimit > 0 && bytes.length <= Math.min(sizeLimit, room) && sent.length < MESSAGE_FILES) {
      // An embed can point only at a plain name.
      const plain = name.replace(/[^\w.-]+/g, "-").slice(-100) || "file";
      const unique = sent.some((other) => other.name === plain) ? `${sent.length}-${plain}` : plain;
      sent.push({ name: unique, data: bytes, description: labelled(description, 1024) });
      room -= bytes.length;
    } else {
      const why = sizeLimit
        ? "it is more than Discord takes here. The operator can get it at the terminal"
        : "tablejudge lacks the Attach Files permission here. An admin can grant it";
      notes.push(small(`${name} (${shortened(description, 300)}) is left out, because ${why}.`));
    }
  }
  return { sent, notes };
}
