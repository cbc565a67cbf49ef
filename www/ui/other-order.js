// A third choice in the first screen's order control, while an order from the set-up is in force.

import { state } from "../client.js";
import { styled } from "./classroom/client.js";
import { byId, h } from "./dom.js";
import { orders } from "./orders.js";

const radio = h("input", { type: "radio", name: "order" });
const caption = h("span");
const choice = h("label", { id: "other-order" }, radio, caption);
const usualLine = byId("order-line").textContent;

export async function showOtherOrder() {
  await styled;
  const order = state?.setup.order ?? "simultaneous";
  const isOther = order !== "simultaneous" && order !== "zigzag";
  const { name, line } = orders()[order];
  byId("order-line").textContent = isOther ? line : usualLine;
  if (!isOther) return choice.remove();
  caption.textContent = name;
  if (!choice.isConnected) byId("order").append(choice);
  Object.assign(radio, { value: order, checked: true });
}
