// The worker: it owns the wasm instance, and answers the page's requests one after another.

import init, { PageSession } from "../core/vida.js";
import { commands } from "./commands/index.js";
import { adopt } from "./lab.js";
import { crash, report, reportFailure } from "./report.js";
import { schedule } from "./runner.js";

/** @import { Request } from "../protocol.js" */

/** These take a copy of the world to the converter, so nothing need wait for their answers. */
const ASIDE = ["write", "matrix", "transcript"];

/** @param {Request} request */
async function answer({ id, name, args }) {
  try {
    const command = /** @type {(...args: unknown[]) => unknown} */ (commands[name]);
    report({ id, result: await command(...args) });
  } catch (error) {
    reportFailure(error, id);
  }
  schedule();
}

let queue = init().then(() => adopt(PageSession.empty(), true), crash);

self.onmessage = (/** @type {MessageEvent<Request>} */ { data }) => {
  queue = queue.then(() => {
    const answered = answer(data).catch(crash);
    return ASIDE.includes(data.name) ? undefined : answered;
  });
};
