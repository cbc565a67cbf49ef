import { firstLoad } from "../../scripts/first-load.js";
import { expect, test } from "./vida.js";

test("the first load stays within 200 KB gzipped", async ({ page, site }) => {
  const { files, bytes } = await firstLoad(page, site);
  expect(files).toEqual(expect.arrayContaining(["core/vida_bg.wasm", "worker/paint.js"]));
  expect(bytes).toBeLessThan(200_000);
});

test("sharing, a link and a reload need no library", async ({ vida, page }) => {
  const fetched = [];
  page.on("request", (sent) => fetched.push(sent.url()));
  await vida.goto();
  await vida.button("Share").click();
  await expect(page).toHaveURL(/#v1/);
  const population = await vida.population.textContent();
  await page.reload();
  await expect(vida.population).toHaveText(population);
  await vida.button("Clear").click();
  await expect(vida.population).toHaveText("0");
  await page.reload();
  await expect(vida.population).toHaveText("0");
  expect(fetched.filter((url) => /pkg|library/.test(url))).toEqual([]);
});

test("a trap in the converter costs one file, and nothing else", async ({ vida, page }) => {
  await vida.start(".O. .O. .O.");
  const converter = page.workers().find((worker) => worker.url().endsWith("library.js"));
  await converter.evaluate(() => {
    Object.keys = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await vida.paste("11\n11");
  await expect(vida.alerts).toContainText("converter failed");
  await vida.shows(".O. .O. .O.");
  await vida.paste("11\n11");
  await vida.shows("OO OO");
});

test("the converter's memory goes after a huge board", async ({ vida, page }) => {
  await vida.start(".O. .O. .O.");
  expect(page.workers()).toHaveLength(2);
  await vida.paste("x = 1, y = 1, rule = B3/S23:P12000,12000\no!");
  await expect(vida.news).toContainText("12000 by 12000");
  await expect.poll(() => page.workers().length).toBe(1);
});
