// The operator's own pages, styles and files.
import MarkdownIt from "markdown-it";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { SiteError } from "./error.mjs";
import { readText } from "./toml.mjs";

const KNOWN = ["site.toml", "wording.toml", "logo.svg", "logo.png", "style.css", "pages", "public", "README.md"];

/** Editors and operating systems leave these beside what they open. @param {string} path */
const isLitter = (path) => /^(\.DS_Store|Thumbs\.db|\.git.*|\.#.*|#.*#|.*~|.*\.sw[a-p])$/.test(basename(path));

/** The files under a folder, with `/` between the parts of their paths. @param {string} folder */
export const filesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [])
    .filter((path) => !isLitter(path) && statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

/** A `logo.jpg` or a `styles.css` would otherwise do nothing, and nobody would know why. @param {string} root */
export const strayFiles = (root) => filesIn(join(root, "site")).filter((path) => !KNOWN.includes(path.split("/")[0]));

/** HTML in a page stays text. The page's own heading is the site's, so the operator's go one level down. @param {string} root */
export function ownPages(root) {
  const markdown = new MarkdownIt({ linkify: true });
  return filesIn(join(root, "site/pages")).map((file) => {
    const [, name] = /^([a-z0-9][a-z0-9-]*)\.md$/.exec(file) ?? [];
    if (!name)
      throw new SiteError(`site/pages/${file}: name a page in small letters, digits and dashes, like about-us.md.`);
    const tokens = markdown.parse(readText(root, `site/pages/${file}`), {});
    for (const token of tokens.filter(({ tag }) => /^h[1-5]$/.test(tag))) token.tag = `h${Number(token.tag[1]) + 1}`;
    const heading = tokens.find((_, index) => tokens[index - 1]?.type === "heading_open");
    const title = heading?.children?.map(({ content }) => content).join("") || name;
    return { path: `/${name}`, title, html: markdown.renderer.render(tokens, markdown.options, {}) };
  });
}

/** @param {string} root */
export const ownStyle = (root) => (existsSync(join(root, "site/style.css")) ? readText(root, "site/style.css") : null);

/**
 * `site/public`, under the names at which it is served. Cloudflare drops `.html` from an address, so a second is added.
 * @param {string} root
 * @returns {[string, Buffer][]}
 */
export const ownPublicFiles = (root) =>
  filesIn(join(root, "site/public")).map((path) => [
    /(?<!\/index)\.html$/.test(path) ? `${path}.html` : path,
    readFileSync(join(root, "site/public", path)),
  ]);
