// Share: the board on screen as a link, or as a file when it is too large for one.

import { pinLink } from "../address.js";
import { call, state, watch } from "../client.js";
import { onDemand, t } from "../i18n.js";
import { byId } from "./dom.js";
import { copyText, download } from "./export.js";
import { notify } from "./notices.js";

/** Chat programs cut a link past this many characters. */
const CHAT_LENGTH = 2000;
/** Past this, browsers themselves stop being reliable. */
const LONGEST_LINK = 500_000;

const isLocal = () => /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

async function saveFile() {
  const format = state?.size ? "rle" : "mc";
  download((await call("write", format)).blob, format);
}

/** @type {Element | null} What Share last said, which is true until the board changes. */
let notice = null;

async function share() {
  const offer = { label: t("Save as a file"), run: saveFile };
  const fragment = await call("link", LONGEST_LINK);
  if (fragment === undefined) return notify(t("This board is too large for a link."), offer);

  pinLink(fragment);
  const { href } = location;
  const copied = await copyText(href);
  const long = href.length > CHAT_LENGTH;
  const sentences = [
    copied ? t("Link copied.") : t("The link is in the address bar."),
    isLocal() && t("It points to localhost, so it works only on this computer."),
    long && t("At {length} characters, chat programs may cut it.", { length: href.length }),
  ];
  const embed = {
    label: t("Embed"),
    run: async () => (await onDemand(() => import("./snippet.js"))).offerSnippet(href),
  };
  notify(sentences.filter(Boolean).join(" "), embed, ...(long ? [offer] : []));
  notice = byId("news").firstElementChild;
}

export function setUpShare() {
  byId("share").addEventListener("click", share);
  watch(
    ({ revision }) => revision,
    () => notice?.remove(),
  );
}
