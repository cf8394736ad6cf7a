// `npm run package`
import { makeArchive } from "./archive.mjs";

console.log(await makeArchive());
