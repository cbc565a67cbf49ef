/** `npm start`: builds what is missing, and serves the page. */

import { serveFromCommandLine } from "./server.js";
import { ensureLibrary } from "./setup.js";

await serveFromCommandLine(ensureLibrary);
