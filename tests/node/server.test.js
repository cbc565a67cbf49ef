import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../scripts/server.js";

test("the server gives the site's files their types, and nothing outside the site", async (t) => {
  const { url, close } = await serve({ base: "/sub/" });
  t.after(close);
  const wasm = await fetch(`${url}pkg/vida_bg.wasm`);
  assert.equal(wasm.headers.get("content-type"), "application/wasm");
  for (const path of ["..%2fpackage.json", "../pkg/vida.js", "%", "missing.js"]) {
    assert.equal((await fetch(url + path)).status, 404, path);
  }
});
