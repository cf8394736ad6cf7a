import { crc32, deflateSync } from "node:zlib";
import { picture } from "../support/bank.js";

export const CAPTION = "Comment\0only 12.34 today";

/** A black PNG with a caption. */
export function captioned(width, height) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    picture().subarray(0, 8),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk("tEXt", Buffer.from(CAPTION)),
    chunk("IDAT", deflateSync(Buffer.alloc((width + 1) * height))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export async function todaysPhoto(site) {
  const { image } = (await site.fetch("/api/daily")).body.puzzle;
  return { ...image, bytes: (await site.fetch(image.url)).bytes };
}
