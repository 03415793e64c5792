// Saving a figure as a file.

const SAVED_WIDTH = 1040;
const SAVED_LINE_LENGTH = 120;

// A saved figure travels without the page, so it carries its own title, takeaway and credit.
function save(figure, format) {
  const { data: traces, layout } = compose(figure.id, SAVED_WIDTH);
  // A zoom is kept. A phone has none, and its panels lie otherwise.
  const shown = figure.querySelector(".plot").layout;
  for (const name of Object.keys(layout).filter((own) => /^[xy]axis/.test(own) && shown.width >= NARROW)) {
    Object.assign(layout[name], { range: shown[name].range, autorange: shown[name].autorange });
  }
  const margin = { ...layout.template.layout.margin, ...layout.margin };
  const lines = figure.querySelector(".takeaway").textContent
    .match(new RegExp(`\\S.{0,${SAVED_LINE_LENGTH}}(?=\\s|$)|\\S+`, "g"));
  const [above, below] = [52 + 19 * lines.length, 34];
  const source = data.isSimulated ? "SIMULATED DATA: none of this is real." : `Data: ${figure.dataset.credit}.`;
  const method = figure.dataset.after ? `After ${figure.dataset.after}.` : "Methods: Waugh et al.; Sinclair et al.";
  const caption = (text, y, yshift, size) => ({
    text, y, yshift, font: { size },
    xref: "paper", yref: "paper", x: 0, xanchor: "left", yanchor: "top", align: "left",
    xshift: 16 - margin.l,
  });
  layout.annotations.push(
    caption(`<b>${plain(figure.querySelector("h3").textContent)}</b>`, 1, margin.t + above - 12, 20),
    caption(lines.map(plain).join("<br>"), 1, margin.t + above - 42, 14),
    caption(`${source} ${method}`, 0, -margin.b - 6, 11),
  );
  layout.margin = { ...margin, t: margin.t + above, b: margin.b + below };
  const height = layout.height + above + below;
  const name = [data.isSimulated && "simulated", figure.id, figure.dataset.subject];
  return Plotly.downloadImage(
    { data: traces, layout },
    { format, height, width: SAVED_WIDTH, scale: format === "png" ? 2 : 1, filename: name.filter(Boolean).join("-") },
  );
}
