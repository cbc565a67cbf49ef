// Starts the worker and gives it its first board; starts it again after a crash.

import { isLinked, pinLink, unpinLink } from "./address.js";
import { call, connect, state } from "./client.js";
import { catalogue, language, t } from "./i18n.js";
import { applyLook } from "./look.js";
import { preferences } from "./preferences.js";
import { clearNotices, complain, notify } from "./ui/notices.js";
import { showPlaying } from "./ui/transport.js";
import { attachCanvas, camera, fit } from "./view.js";
import { guardWork, keepWork, latestWork, storedBytes, storedRecord } from "./work.js";

/** A board that crashes the worker this often in a minute is not tried again. */
const MOST_CRASHES = 3;
let recentCrashes = 0;
/** Looking at someone's link must not replace the user's own stored work. */
let openingLink = false;

function startWorker() {
  connect({
    onWork: (work) => keepWork(work, !openingLink && !isLinked()),
    onStop: complain,
    onCrash: recover,
  });
  call("translate", language, catalogue);
  call("speed", preferences.speed);
  attachCanvas();
  applyLook();
}

/** @param {string} reason */
async function recover(reason) {
  if (!state || ++recentCrashes > MOST_CRASHES) {
    return complain(t("vida cannot run: {reason}. Reload the page.", { reason }));
  }
  setTimeout(() => recentCrashes--, 60_000);
  unpinLink();
  startWorker();
  await (latestWork ? call("restore", latestWork.bytes) : welcome());
  complain(t("The simulation crashed. It is back at the last board that was saved."));
}

const welcome = () => call("welcome", camera.width, camera.height);

/** @param {Record<string, unknown> | undefined} record */
async function openOwnWork(record) {
  try {
    if (record) return await call("restore", await storedBytes(record));
  } catch {
    complain(t("The board from your last visit could not be read."));
  }
  await welcome();
}

/** Opens the link in the address bar. If it is faulty, the board on screen stays. */
async function openLink() {
  const fragment = location.hash;
  if (!fragment) return;
  openingLink = true;
  try {
    await call("openLink", fragment);
    clearNotices();
    fit();
  } catch (error) {
    if (!state) await openOwnWork(storedRecord());
    complain(error);
  }
  pinLink(fragment);
  openingLink = false;
}

export async function begin() {
  const record = storedRecord();
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const playing = !location.hash && !calm && (!record || record.playing === true);
  showPlaying(playing);
  guardWork(() => notify(t("This browser is not storing your work. Share or save it to keep it.")));
  addEventListener("hashchange", openLink);
  startWorker();
  if (playing) call("play");
  await (location.hash ? openLink() : openOwnWork(record));
}
