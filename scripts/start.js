/** `npm start`: builds what is missing, and serves the page. */

import { serveFromCommandLine } from "./server.js";
import { ensureSite } from "./setup.js";

await serveFromCommandLine(ensureSite);
