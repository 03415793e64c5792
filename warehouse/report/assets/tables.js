// What the tables share, and the table of claims.

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const inProse = (items) => new Intl.ListFormat("en-GB").format(items);
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filterClaims() {
  const query = document.getElementById("filter").value.trim();
  const rows = [...document.querySelectorAll("#claims tbody tr")];
  const isMain = (row) => "main" in row.dataset;
  const isAll = query || document.getElementById("all-claims").checked;
  const words = folded(query).split(/[\s,]+/);
  for (const row of rows) {
    row.words ??= folded([...row.cells].map((cell) => cell.textContent).join(" "));
    row.hidden = !((isAll || isMain(row)) && words.every((word) => row.words.includes(word)));
  }
  const shown = rows.filter((row) => !row.hidden);
  const [count, all, main] = [shown, rows, shown.filter(isMain)].map(({ length }) => length.toLocaleString("en"));
  document.querySelector("#claims .count").textContent = !shown.length
    ? `No claim has all of these words: ${query}`
    : isAll ? `${count} of ${all} claims are shown. Main claims come first: ${main}.` : `The ${main} main claims are shown.`;
}

// A phone draws no scroll bar, so a table that is too wide says so.
function hintAtScrolling(box) {
  const observer = new ResizeObserver(() => requestAnimationFrame(() => {
    box.previousElementSibling.hidden = box.scrollWidth <= box.clientWidth;
  }));
  for (const watched of [box, box.firstElementChild]) observer.observe(watched);
}
