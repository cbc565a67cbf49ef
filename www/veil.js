// Runs before the first paint, as no module can: an embed stays unseen until it has its own layout.
document.documentElement.classList.toggle(
  "veiled",
  new URLSearchParams(location.search).has("embed"),
);
