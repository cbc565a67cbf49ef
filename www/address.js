// The link in the address bar. It stays only as long as it describes the board on screen.

import { state, watch } from "./client.js";
import { embedded } from "./storage.js";

/** @type {number | undefined} */
let linkedRevision;

/** Whether the address bar holds the board on screen. */
export const isLinked = () => linkedRevision !== undefined;

/** @param {string} fragment */
function replaceFragment(fragment) {
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

/**
 * Ties `fragment` to the board on screen.
 * @param {string} fragment
 */
export function pinLink(fragment) {
  if (fragment !== location.hash) replaceFragment(fragment);
  linkedRevision = state?.revision;
}

/** Takes the link out of the address bar, so that a reload restores the work from storage. */
export function unpinLink() {
  if (isLinked() && !embedded) replaceFragment("");
  linkedRevision = undefined;
}

watch(({ revision }) => revision, unpinLink);
