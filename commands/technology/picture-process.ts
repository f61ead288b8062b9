// A process of its own: an SVG on standard input, its PNG on standard output.
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { Resvg } from "@resvg/resvg-js";

const fontFiles = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((file) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`),
);

const picture = new Resvg(await text(process.stdin), { font: { fontFiles, loadSystemFonts: false } });
process.stdout.write(picture.render().asPng());
