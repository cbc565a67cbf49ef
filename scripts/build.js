/** `npm run build`: completes the static site in www/. */

import { ensureLibrary } from "./setup.js";

ensureLibrary({ dev: process.argv.includes("--dev") });
