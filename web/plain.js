import { startPage } from "./common/page.js";

startPage();
