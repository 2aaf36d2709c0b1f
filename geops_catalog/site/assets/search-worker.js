// Takes the place of the theme's search worker, so that an op's name always puts it first.
// The site's plugin puts ranking.js in front of this file.
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const MAX_RESULTS = 60;
const { isTypoOf, prepare, rank, wordsOf } = globalThis.geopsRanking;
const withoutTags = (html) => html.replace(/<[^>]*>/g, " ");
let ops = [];
let sections = [];
let headingWords = [];
let pages = new Map();

function setUp(docs) {
  ops = docs.filter((doc) => doc.names).map((doc) => prepare({ ...doc, doc, name: doc.title, summary: doc.text }));
  const manual = docs.filter((doc) => !doc.names);
  pages = new Map(manual.map((doc) => [doc.location, doc]));
  sections = manual.map((doc) => ({ doc, text: withoutTags(doc.text) }));
  headingWords = [...new Set(manual.flatMap((doc) => wordsOf(withoutTags(doc.title))))];
}

function item(doc, text, score) {
  return { location: doc.location, title: doc.title, text, score, terms: {} };
}

function sectionHit({ doc, text }, words) {
  const title = withoutTags(doc.title).toLowerCase();
  const lowered = text.toLowerCase();
  if (!words.every((word) => title.includes(word) || lowered.includes(word))) return null;
  const start = Math.max(0, lowered.lastIndexOf(" ", lowered.indexOf(words[0]) - 60));
  const excerpt = text.slice(start, start + 200).replace(/\s\S*$/, " …");
  const page = pages.get(doc.location.split("#")[0]) ?? doc;
  const group = page === doc ? [item(doc, excerpt, 1)] : [item(doc, excerpt, 1), item(page, "", 0)];
  // A heading of the manual comes after ops that are named so, but before mere mentions.
  const place = words.every((word) => title.includes(word)) ? 6.5 : 9;
  return { rank: title === words.join(" ") ? 1.5 : place, group };
}

// The word of a heading that a word is one typo away from.
function corrected(word) {
  return word.length < 4 || headingWords.includes(word) ? word : headingWords.find((known) => isTypoOf(word, known)) ?? word;
}

function search(query) {
  const words = wordsOf(query);
  if (!words.length) return [];
  const inSections = (terms) => sections.map((section) => sectionHit(section, terms)).filter(Boolean);
  const [opHits, sectionHits] = [rank(ops, query), inSections(words)];
  const isFound = sectionHits.length || opHits.some((hit) => !hit.isGuess);
  return opHits
    .map((hit) => ({ rank: hit.rank, group: [item(hit.op.doc, hit.op.doc.text, 1)] }))
    .concat(isFound ? sectionHits : inSections(words.map(corrected)))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_RESULTS)
    .map((hit) => hit.group);
}

addEventListener("message", ({ data: message }) => {
  if (message.type === SETUP) {
    setUp(message.data.docs);
    postMessage({ type: READY });
  } else if (message.type === QUERY) {
    postMessage({ type: RESULT, data: { items: search(message.data) } });
  }
});
