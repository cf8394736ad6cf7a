// `npm run build`, and wrangler's `[build]`.
import { build } from "./build/index.mjs";

await build();
