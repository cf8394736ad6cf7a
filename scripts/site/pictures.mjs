// The header's logo, the icons and each game's link preview.
import { wcagContrast } from "culori";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { SiteError } from "./error.mjs";
import { textOn } from "./theme.mjs";

const FONT = {
  font: "DejaVu Sans Bold",
  fontfile: fileURLToPath(import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf")),
};
/** The most room that the header gives a logo, in CSS pixels. */
const HEADER = { width: 120, height: 40 };
const LOGO_PIXELS = 512;

/**
 * @typedef {{brand: string, accent: string}} Colours
 * @typedef {{image: Buffer, backdrop: string, isOpaque: boolean}} Logo
 */

/** @type {(image: import("sharp").Sharp) => Promise<Buffer>} */
const png = (image) => image.png({ palette: true, effort: 1 }).toBuffer();

/** The logo as pixels, so that nothing in an SVG can run, with a colour that it shows on. @type {(root: string, colours: Colours) => Promise<Logo | null>} */
export async function readLogo(root, { brand }) {
  const found = ["site/logo.svg", "site/logo.png"].filter((path) => existsSync(join(root, path)));
  if (found.length === 0) return null;
  if (found.length > 1) throw new SiteError("site/ has both logo.svg and logo.png. Keep one.");
  try {
    const fitted = sharp(readFileSync(join(root, found[0]))).resize(LOGO_PIXELS, LOGO_PIXELS, { fit: "inside" });
    const image = await fitted.ensureAlpha().png().toBuffer();
    const [r, g, b] = await sharp(image).resize(1, 1, { fit: "fill" }).raw().toBuffer();
    const showsOn = (/** @type {string} */ colour) => wcagContrast(`rgb(${r} ${g} ${b})`, colour) >= 2;
    return {
      image,
      backdrop: ["#ffffff", brand].find(showsOn) ?? "#211d17",
      isOpaque: (await sharp(image).stats()).isOpaque,
    };
  } catch (error) {
    throw new SiteError(`${found[0]} cannot be read as a picture. (${error})`);
  }
}

/** The logo on its backdrop, within a box and with a margin all round. @type {(logo: Logo, size: {width: number, height: number}, margin: number, fit: "inside" | "contain") => import("sharp").Sharp} */
const plate = ({ image, backdrop: background }, { width, height }, margin, fit) =>
  sharp(image)
    .flatten({ background })
    .resize(width - 2 * margin, height - 2 * margin, { fit, background })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background });

/** At twice the size at which it is shown. @param {Logo} logo */
export async function headerLogo(logo) {
  const box = { width: 2 * HEADER.width, height: 2 * HEADER.height };
  const image = await png(plate(logo, box, logo.isOpaque ? 0 : 8, "inside"));
  const { width, height } = await sharp(image).metadata();
  return { image, size: [Math.round(width / 2), Math.round(height / 2)] };
}

/** A game's icon, which stands in for a logo. @type {(path: string, back: string, front: string) => string} */
const mark = (path, back, front) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 40 40"><rect x="-8" y="-8" width="40" height="40" rx="8" fill="${back}"/>` +
  `<path d="${path}" fill="none" stroke="${front}" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

/** @type {(front: string, back: string) => string} */
const readable = (front, back) => (wcagContrast(front, back) >= 3 ? front : textOn(back));

/** Each file's name under `icons/`. A maskable icon may be cut to a circle, hence its margin. @type {(logo: Logo | null, icon: string, colours: Colours) => Promise<[string, string | Buffer][]>} */
export async function icons(logo, icon, { brand, accent }) {
  const svg = mark(icon, brand, readable(accent, brand));
  /** @type {(size: number, margin: number) => Promise<[string, Buffer]>} */
  const square = async (size, margin) => [
    `${size}.png`,
    await png(
      logo
        ? plate(logo, { width: size, height: size }, Math.round(size * margin), "contain")
        : sharp(Buffer.from(svg)).resize(size).flatten({ background: brand }),
    ),
  ];
  return [logo ? await square(48, 0.04) : ["icon.svg", svg], await square(192, 0.18), await square(512, 0.18)];
}

/**
 * A game's link preview, 1200 by 630.
 * @param {{icon: string, name: string, pitch: string}} game
 * @param {string | null} siteName
 * @param {Logo | null} logo
 * @param {Colours} colours
 */
export async function preview({ icon, name, pitch }, siteName, logo, { brand, accent }) {
  /** @type {(text: string, colour: string, size: number) => string} */
  const span = (text, colour, size) =>
    `<span foreground="${colour}" size="${size}pt">${text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</span>`;
  const lines = [
    siteName && siteName !== name && span(siteName, textOn(brand), 36),
    span(name, textOn(brand), name.length > 24 ? 48 : 76),
    span(pitch, readable(accent, brand), 36),
  ];
  const text = {
    ...FONT,
    text: lines.filter(Boolean).join("\n"),
    width: 630,
    dpi: 72,
    spacing: 14,
    rgba: true,
    wrap: /** @type {const} */ ("word-char"),
  };
  const words = await sharp({ text })
    .resize(630, 570, { fit: "inside", withoutEnlargement: true })
    .png()
    .toBuffer({ resolveWithObject: true });
  const picture = logo
    ? plate(logo, { width: 340, height: 340 }, logo.isOpaque ? 0 : 30, "contain")
    : sharp(Buffer.from(mark(icon, accent, readable(brand, accent)))).resize(340);
  const layers = [
    { input: await picture.png().toBuffer(), left: 90, top: 145 },
    { input: words.data, left: 494, top: Math.round((630 - words.info.height) / 2) },
  ];
  return png(sharp({ create: { width: 1200, height: 630, channels: 3, background: brand } }).composite(layers));
}
