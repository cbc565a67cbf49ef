// Starts the service worker that keeps the site for use offline, and tells of a new release.

import { t } from "./i18n.js";
import { notify } from "./ui/notices.js";

/** @param {ServiceWorkerRegistration} registration */
function announceUpdates(registration) {
  const announce = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    notify(t("A new version of vida is ready. Close its other tabs, if any, and reload."), {
      label: t("Reload"),
      run: () => location.reload(),
    });
  };
  // A worker that takes over by itself also waits, for an instant.
  const follow = () =>
    registration.installing?.addEventListener("statechange", () => setTimeout(announce, 1000));
  registration.addEventListener("updatefound", follow);
  follow();
  announce();
}

/**
 * Where service workers or their storage are blocked, the page simply needs its server.
 * @param {Promise<string>} loaded The release that this tab began with.
 */
export async function keepOffline(loaded) {
  try {
    const workers = navigator.serviceWorker;
    // A release can come out between a first visit's load and its worker's.
    workers.addEventListener("controllerchange", async () => {
      const [began, kept] = [await loaded, await (await fetch("release/id.txt")).text()];
      if (began && began !== kept) location.reload();
    });
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    announceUpdates(registration);
    const update = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", update);
    update();
  } catch {}
}
