// The tables of members and of claims.

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

// Shows the rows that hold every word, in any order, and returns them.
function filterRows(rows, query, isWanted = () => true) {
  const words = folded(query).split(/[\s,]+/);
  for (const row of rows) {
    row.words ??= folded([...row.cells].map((cell) => cell.textContent).join(" "));
    row.hidden = !(isWanted(row) && words.every((word) => row.words.includes(word)));
  }
  return rows.filter((row) => !row.hidden);
}

function filterClaims() {
  const query = document.getElementById("filter").value.trim();
  const rows = [...document.querySelectorAll("#claims tbody tr")];
  const isMain = (row) => "main" in row.dataset;
  const isAll = query || document.getElementById("all-claims").checked;
  const shown = filterRows(rows, query, (row) => isAll || isMain(row));
  const [count, all, main] = [shown, rows, shown.filter(isMain)].map(({ length }) => length.toLocaleString("en"));
  document.querySelector("#claims .count").textContent = !shown.length
    ? `No claim has all of these words: ${query}`
    : isAll ? `${count} of ${all} claims are shown. Main claims come first: ${main}.` : `The ${main} main claims are shown.`;
}

const fixed = (digits) => (value) => value.toFixed(digits);
const percent = (share) => `${(100 * share).toFixed(share === 1 || share === 0 ? 0 : 1)}%`;
const COLUMNS = [
  ["name", "Member"],
  ["party_name", "Party"],
  ["state", "State"],
  ["score", "Ideal point", fixed(2)],
  ["bipartisanship", "Bipartisanship", percent],
  ["divisiveness", "Divisiveness", (value) => (value < 0.1 ? value.toPrecision(2) : value.toFixed(3))],
  ["solidarity", "Solidarity", fixed(3)],
  ["community", "Community", fixed(0)],
  ["participation", "Contested votes cast", percent],
  ["note", "Note"],
];
const sorting = { column: "name", sign: 1 };
const memberRows = () => [...document.querySelectorAll("#members tbody tr")];
const shownAs = (member, [column, , format = String]) => (member[column] === null ? "" : format(member[column]));

function listMembers(members, choose) {
  const columns = COLUMNS.filter(([column]) => members.some((member) => member[column] !== null));
  const headings = columns.map(([column, title, format]) => {
    const onclick = () => sortMembers(column, sorting.column === column ? -sorting.sign : format ? -1 : 1);
    return element("th", { scope: "col", column, className: format ? "figure" : "" }, element("button", { onclick }, title));
  });
  const rows = members.map((member) => element(
    "tr",
    { member, onclick: () => choose(member.person_id) },
    element("th", { scope: "row" }, element("button", { tabIndex: -1 }, member.name)),
    ...columns.slice(1).map((column) => element("td", { className: column[2] ? "figure" : "" }, shownAs(member, column))),
  ));
  document.querySelector("#members thead").replaceChildren(element("tr", {}, ...headings));
  document.querySelector("#members tbody").replaceChildren(...rows);
  sortMembers(sorting.column, sorting.sign);
}

// Empty cells go last in both directions.
function sortMembers(column, sign) {
  Object.assign(sorting, { column, sign });
  const order = (a, b) => (typeof a === "number" ? a - b : a.localeCompare(b));
  const key = column === "name" ? "name_order" : column;
  const rows = memberRows().sort(({ member: { [key]: a } }, { member: { [key]: b } }) =>
    (a === null || b === null ? (a === null) - (b === null) : sign * order(a, b)));
  document.querySelector("#members tbody").append(...rows);
  document.querySelector("#members .table").scrollTop = 0;
  for (const heading of document.querySelectorAll("#members thead th")) {
    heading.setAttribute("aria-sort", heading.column !== column ? "none" : sign > 0 ? "ascending" : "descending");
  }
  searchMembers();
}

function searchMembers() {
  const [query, rows] = [document.getElementById("search").value.trim(), memberRows()];
  const shown = filterRows(rows, query);
  // The table is one stop for the Tab key, and the arrow keys move within it.
  for (const row of rows) row.querySelector("button").tabIndex = row === shown[0] ? 0 : -1;
  document.querySelector("#members .count").textContent = shown.length
    ? `${shown.length} of ${rows.length} listed`
    : "Nobody in this chamber matches. Try fewer words, or another chamber.";
}

// Scrolls the table alone, so that a click on a figure does not move the page.
function revealRow(row) {
  if (!row || row.hidden) return;
  const table = row.closest(".table");
  const below = row.offsetTop - table.scrollTop;
  if (below < 0 || below > table.clientHeight) table.scrollTop = row.offsetTop - table.clientHeight / 2;
}

function moveAmongMembers(event) {
  const shown = memberRows().filter((row) => !row.hidden);
  const isSearch = event.target.id === "search";
  const here = shown.indexOf(event.target.closest("tr"));
  if (isSearch && event.key === "Enter") shown[0]?.click();
  const moves = isSearch ? { ArrowDown: 0 } : { ArrowDown: here + 1, ArrowUp: here - 1, Home: 0, End: shown.length - 1 };
  if (!(event.key in moves) || (here < 0 && !isSearch)) return;
  event.preventDefault();
  const next = shown[moves[event.key]];
  for (const row of next ? shown : []) row.querySelector("button").tabIndex = row === next ? 0 : -1;
  next?.querySelector("button").focus();
}
