// The choice of order, and the line that says what it means.

import { state, watch } from "../client.js";
import { onDemand } from "../i18n.js";
import { configure } from "./configure.js";
import { byId } from "./dom.js";

function showOrder() {
  const radios = [...byId("order").querySelectorAll("input")];
  for (const radio of radios) radio.checked = radio.value === state?.setup.order;
  const isUsual = radios.length === 2 && radios.some(({ checked }) => checked);
  if (!isUsual)
    onDemand(() => import("./other-order.js")).then(({ showOtherOrder }) => showOtherOrder());
}

export function setUpOrder() {
  let changing = 0;
  byId("order").addEventListener("change", async ({ target }) => {
    changing++;
    try {
      await configure({ order: /** @type {HTMLInputElement} */ (target).value });
    } finally {
      if (--changing === 0) showOrder();
    }
  });
  watch(
    ({ setup }) => setup.order,
    () => changing === 0 && showOrder(),
  );
}
