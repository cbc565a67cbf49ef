// Words for people. The English sentence is the key of a flat catalogue, lang/LANG.json.

const LANGUAGES = ["en", "es", "ca"];
const SPOKEN_ATTRIBUTES = ["aria-label", "title", "placeholder"];

/** @type {Map<string, string>} */
export const catalogue = new Map();

/**
 * The sentence in the page's language, with its `{placeholders}` filled.
 * @param {string} english a literal, so that the search for missing translations finds it
 * @param {Record<string, string | number | bigint>} [values]
 */
export function t(english, values = {}) {
  const sentence = catalogue.get(english) ?? english;
  return sentence.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** Picks the language and translates the static HTML. Without its catalogue, English stays. */
export async function loadLanguage() {
  const wishes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const language = wishes
    .map((wish) => wish.toLowerCase().split("-")[0] ?? "")
    .find((wish) => LANGUAGES.includes(wish));
  if (!language || language === "en") return;
  try {
    const response = await fetch(new URL(`lang/${language}.json`, import.meta.url));
    for (const [english, translated] of Object.entries(await response.json())) {
      catalogue.set(english, translated);
    }
  } catch {
    return;
  }
  document.documentElement.lang = language;
  translateTree(document.documentElement);
}

/** @param {Element} element */
function translateTree(element) {
  if (element.getAttribute("translate") === "no") return;
  for (const name of SPOKEN_ATTRIBUTES) {
    const english = element.getAttribute(name);
    if (english) element.setAttribute(name, catalogue.get(english) ?? english);
  }
  for (const child of element.childNodes) {
    if (child instanceof Element) translateTree(child);
    else if (child instanceof Text) child.data = catalogue.get(child.data.trim()) ?? child.data;
  }
}
