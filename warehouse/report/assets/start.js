// Drawing the chosen chamber first, and then the rest from top to bottom.

if (document.getElementById("claims")) {
  document.getElementById("claims").addEventListener("input", filterClaims);
  filterClaims();
}
document.querySelectorAll(".table").forEach(hintAtScrolling);
const library = await inflate(data.plotly).text();
document.head.append(element("script", { textContent: library }));

for (const button of document.querySelectorAll("button[data-format]")) {
  button.addEventListener("click", () => save(button.closest("figure"), button.dataset.format));
}
for (const periods of document.querySelectorAll(".period")) {
  periods.addEventListener("change", () => draw(periods.closest("figure").id));
}

const waiting = [];
const inPageOrder = [...document.querySelectorAll(".plot")].map((plot) => plot.closest("figure").id);
async function drawAll(keys) {
  waiting.splice(0, Infinity, ...keys);
  while (waiting.length) {
    // Lets the browser paint, so that the page can be read while the rest is drawn.
    await new Promise((resolve) => setTimeout(resolve));
    if (waiting.length) await draw(waiting.shift());
  }
}
addEventListener("beforeprint", () => waiting.splice(0).forEach(draw));

let drawnWidth = document.body.clientWidth;
if (chooser) await startChamber();
addEventListener("resize", () => {
  // A phone's height changes as it scrolls.
  if (drawnWidth === document.body.clientWidth || matchMedia("print").matches) return;
  drawnWidth = document.body.clientWidth;
  drawAll(inPageOrder);
});
await drawAll(inPageOrder.filter((key) => !CHAMBER_FIGURES.includes(key)));
document.body.dataset.ready = "";
