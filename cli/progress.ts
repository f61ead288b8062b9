import { printable } from "./terminal-text.js";

const BAR_WIDTH = 24;

export interface ProgressLine {
  show(task: string, done: number, total: number): void;
  clear(): void;
}

/** A bar on a terminal; in a log, one line for each task. */
export function progressLine(stream: NodeJS.WriteStream): ProgressLine {
  let shown = "";
  const draw = (text: string): void => {
    if (text !== shown) stream.write(stream.isTTY ? `\r\x1b[K${text}` : text && `${text}\n`);
    shown = text;
  };
  return {
    show(task, done, total) {
      const filled = Math.round(BAR_WIDTH * Math.min(1, done / Math.max(total, 1)));
      draw(printable(stream.isTTY ? `${"█".repeat(filled).padEnd(BAR_WIDTH, "░")} ${task}` : `${task}…`));
    },
    clear: () => draw(""),
  };
}
