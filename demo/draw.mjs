// Draws the picture of every row in items.csv. A picture's file is named after its Fluent emoji, and a close-up of its
// top corner ends in `.close.png`.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { icons as set } from "@iconify-json/fluent-emoji-flat";
import sharp from "sharp";

const PIXELS = 320;

const items = await readFile(new URL("items.csv", import.meta.url), "utf8");
for (const [path, name, isClose] of items.matchAll(/photos\/([\w-]+)(\.close)?\.png/g)) {
  const icon = set.icons[name];
  if (!icon) throw new Error(`There is no Fluent emoji called "${name}".`);
  const box = isClose ? [0, 1, 22, 22] : [0, 0, set.width, set.height];
  const size = `width="${PIXELS}" height="${PIXELS}" viewBox="${box.join(" ")}"`;
  await sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${icon.body}</svg>`))
    .png({ palette: true, colours: 64, dither: 0 })
    .toFile(fileURLToPath(new URL(path, import.meta.url)));
}
