// Takes the place of the theme's search worker, so that an op's name always puts it first.
// Ops rank as in catalog/search.py.
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const MAX_RESULTS = 60;
const fold = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
const withoutTags = (html) => html.replace(/<[^>]*>/g, " ");
let ops = [];
let sections = [];
let pages = new Map();

function setUp(docs) {
  ops = docs.filter((doc) => doc.aliases).map((doc) => ({
    doc,
    folded: fold(doc.title),
    aliases: doc.aliases.flatMap((alias) => [fold(alias), fold(alias.split(".").pop())]),
    summary: `${doc.title} ${doc.text}`.toLowerCase(),
    prose: `${doc.title} ${doc.prose}`.toLowerCase(),
  }));
  const manual = docs.filter((doc) => !doc.aliases);
  pages = new Map(manual.map((doc) => [doc.location, doc]));
  sections = manual.map((doc) => ({ doc, text: withoutTags(doc.text) }));
}

function opRank(op, text, words) {
  const wanted = words.join("");
  const hasAll = (haystack) => words.every((word) => haystack.includes(word));
  return [
    op.doc.title === text,
    op.folded === wanted,
    op.aliases.includes(wanted) || op.aliases.includes(fold(text.split(/[.:]/).pop())),
    op.folded.startsWith(wanted),
    hasAll(op.folded),
    op.aliases.some((alias) => alias.includes(wanted)),
    hasAll(op.summary),
    hasAll(op.prose),
  ].indexOf(true);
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
  const rank = words.every((word) => title.includes(word)) ? 5.5 : 8;
  return { rank, name: title, group };
}

function search(query) {
  const text = query.trim();
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  if (!words) return [];
  return ops
    .map((op) => ({ rank: opRank(op, text, words), name: op.doc.title, doc: op.doc }))
    .filter((hit) => hit.rank >= 0)
    .concat(sections.map((section) => sectionHit(section, words)).filter(Boolean))
    .sort((a, b) => a.rank - b.rank || a.name.length - b.name.length || (a.name < b.name ? -1 : 1))
    .slice(0, MAX_RESULTS)
    .map((hit) => hit.group ?? [item(hit.doc, hit.doc.text, 1)]);
}

addEventListener("message", ({ data: message }) => {
  if (message.type === SETUP) {
    setUp(message.data.docs);
    postMessage({ type: READY });
  } else if (message.type === QUERY) {
    postMessage({ type: RESULT, data: { items: search(message.data) } });
  }
});
