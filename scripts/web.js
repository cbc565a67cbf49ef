#!/usr/bin/env node

/** `vida-web`: serves the page that the npm package holds. */

import { serveFromCommandLine } from "./server.js";

await serveFromCommandLine();
