// Finding members by name, party, state or note.

// "J.D." is one word, and so is "O'Brien". Abbreviations are spelled out, so that either form finds a name.
function wordsOf(text) {
  const spelled = folded(text).replace(/\bst[. ]/g, "saint ").replaceAll("&", " and ");
  return spelled.replace(/[.'’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}
const isNamed = (member, query) => wordsOf(member.name).join(" ") === wordsOf(query).join(" ");
// From the best fit to the worst. A single letter is an initial.
const FITS = [
  (word, wanted) => word === wanted || (wanted.length === 1 && word.startsWith(wanted)),
  (word, wanted) => word.startsWith(wanted),
  (word, wanted) => word.includes(wanted),
];

// Returns those who have every word, in the best way that anyone has: "Ford" is not Clifford while there is a Ford.
function bestMatches(members, query) {
  const wanted = wordsOf(query.replace(/^(sen|senator|rep|representative)\.? +(?=\S)/i, ""));
  if (!wanted.length) return members;
  for (const member of members) {
    const { name, sort_name, aliases, party_name, state, state_name, note } = member;
    member.words ??= wordsOf([name, sort_name, aliases, party_name, state, state_name, note].join(" "));
  }
  const byId = members.filter((member) => member.person_id === query);
  const byWords = FITS.map((fits) => members.filter(({ words }) => wanted.every((own) => words.some((word) => fits(word, own)))));
  return [byId, ...byWords].find((found) => found.length) ?? [];
}
