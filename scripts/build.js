/** `npm run build`: completes the static site in www/. */

import { ensureSite } from "./setup.js";

ensureSite({ dev: process.argv.includes("--dev") });
