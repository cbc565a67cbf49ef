/** Holds the catalogues against the source, and cuts from each the part that loads first. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { LANGUAGES } from "../www/i18n.js";
import { read, sentencesByFile } from "./sentences.js";
import { root } from "./shell.js";

export const TRANSLATED = Object.keys(LANGUAGES).filter((language) => language !== "en");

/** @type {(language: string) => Record<string, string>} */
export const catalogueOf = (language) => JSON.parse(read(`www/lang/${language}.json`));

/** @param {string} sentence */
const placeholders = (sentence) => [...new Set(sentence.match(/\{\w+\}/g))].sort().join();

/**
 * @param {Record<string, string>} catalogue
 * @param {Iterable<string>} sentences
 */
export function compare(catalogue, sentences) {
  const wanted = new Set(sentences);
  const keys = Object.keys(catalogue);
  return {
    missing: [...wanted].filter((english) => !catalogue[english]),
    unused: keys.filter((english) => !wanted.has(english)),
    "other placeholders": keys.filter(
      (english) => placeholders(english) !== placeholders(catalogue[english] ?? ""),
    ),
  };
}

/**
 * The files that can run before the whole catalogue is there: those that the page and its worker
 * import other than through `onDemand` or as a panel's `load`.
 */
export function earlyFiles() {
  const files = new Set(["www/main.js", "www/worker/main.js"]);
  const imports =
    /(?:\bfrom |^import |(?<!(?:onDemand\(|load:)\s*\(\) =>\s*)\bimport\()"(\.[^"]+)"/gm;
  for (const file of files) {
    const code = read(file).replace(/\/\*\*.*?\*\//gs, "");
    for (const [, path = ""] of code.matchAll(imports)) {
      if (!/\/(core|pkg)\//.test(path)) files.add(posix.join(posix.dirname(file), path));
    }
  }
  return files.add("www/index.html");
}

/** The sentences of the early files, and those of Rust's that the page's own module holds. */
export function earlySentences() {
  const early = earlyFiles();
  const core = readFileSync(join(root, "www/core/vida_bg.wasm"));
  return [...sentencesByFile()].flatMap(([file, { sentences }]) =>
    sentences.filter((english) =>
      file.endsWith(".rs") ? core.includes(english) : early.has(file),
    ),
  );
}

export function writeFirstParts() {
  const sentences = earlySentences();
  mkdirSync(join(root, "www/core/lang"), { recursive: true });
  for (const language of TRANSLATED) {
    const catalogue = catalogueOf(language);
    const part = Object.fromEntries(sentences.map((english) => [english, catalogue[english]]));
    writeFileSync(join(root, `www/core/lang/${language}.json`), JSON.stringify(part));
  }
}
