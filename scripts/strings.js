/** `node scripts/strings.js`: prints what the catalogues lack, or hold in vain. */

import { catalogueOf, compare, TRANSLATED } from "./catalogues.js";
import { sentencesByFile } from "./sentences.js";

/**
 * @param {string} heading
 * @param {string[]} lines
 */
function report(heading, lines) {
  if (lines.length === 0) return;
  console.log(`${heading}:`);
  for (const line of lines) console.log(`  ${JSON.stringify(line)}`);
  process.exitCode = 1;
}

const found = sentencesByFile();
for (const [file, { unseen }] of found) report(`${file}, not a literal`, unseen);
const sentences = [...found.values()].flatMap(({ sentences }) => sentences);
for (const language of TRANSLATED) {
  for (const [fault, lines] of Object.entries(compare(catalogueOf(language), sentences))) {
    report(`www/lang/${language}.json, ${fault}`, lines);
  }
}
