// The table of members: listing, sorting, searching and moving by keyboard.

const fixed = (digits) => (value) => value.toFixed(digits);
const percent = (share) => `${(100 * share).toFixed(share === 1 || share === 0 ? 0 : 1)}%`;
const COLUMNS = [
  ["name", "Member"],
  ["party_name", "Party"],
  ["state", "State"],
  ["missed_votes", "Votes missed", (count, member) => `${count.toLocaleString("en")} of ${member.eligible_votes.toLocaleString("en")}`],
  ["missed_share", "Share missed", percent],
  ["score", "Ideal point", (score, member) => `${member.is_off_axis ? "† " : ""}${score.toFixed(2)}`],
  ["bipartisanship", "Bipartisanship", percent],
  ["divisiveness", "Divisiveness", (value) => (value < 0.1 ? value.toPrecision(2) : value.toFixed(3))],
  ["solidarity", "Solidarity", fixed(3)],
  ["community", "Community", fixed(0)],
  ["participation", "Contested votes cast", percent],
  ["note", "Note"],
];
const sorting = { column: "name", sign: 1 };
const memberRows = () => [...document.querySelectorAll("#members tbody tr")];
const shownAs = (member, [column, , format = String]) => (member[column] === null ? "" : format(member[column], member));

function listMembers(members, choose) {
  const isKnown = (column) => members.some((member) => member[column] !== null);
  // Beside the votes missed, the share of contested votes cast would pass for attendance.
  const columns = COLUMNS.filter(([column]) => isKnown(column) && !(column === "participation" && isKnown("missed_votes")));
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
  const key = column === "name" ? "sort_name" : column;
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
  const found = new Set(bestMatches(rows.map((row) => row.member), query));
  const shown = rows.filter((row) => found.has(row.member));
  for (const row of rows) row.hidden = !found.has(row.member);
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

// Enter marks a member only when it is clear who is meant.
function markTheOneFound(shown, query) {
  const named = shown.filter((row) => isNamed(row.member, query));
  const meant = named.length ? named : shown;
  if (meant.length === 1) meant[0].click();
  if (meant.length > 1) document.querySelector("#members .count").textContent = `${shown.length} members fit. Choose one.`;
}

function moveAmongMembers(event) {
  const shown = memberRows().filter((row) => !row.hidden);
  const isSearch = event.target.id === "search";
  const here = shown.indexOf(event.target.closest("tr"));
  if (isSearch && event.key === "Enter") markTheOneFound(shown, event.target.value);
  const moves = isSearch ? { ArrowDown: 0 } : { ArrowDown: here + 1, ArrowUp: here - 1, Home: 0, End: shown.length - 1 };
  if (!(event.key in moves) || (here < 0 && !isSearch)) return;
  event.preventDefault();
  const next = shown[moves[event.key]];
  for (const row of next ? shown : []) row.querySelector("button").tabIndex = row === next ? 0 : -1;
  next?.querySelector("button").focus();
}
