// Drawing the figures to fit the page.

const data = JSON.parse(document.getElementById("data").textContent);
const figures = await inflate(data.figures).json();
const NARROW = 640;
// Plotly's own buttons would save a figure without its credit, or send it to a website.
const CONFIG = { displayModeBar: false, showTips: false, doubleClickDelay: 400 };
const WATERMARK = { text: "<b>SIMULATED DATA</b>", xref: "paper", yref: "paper", x: 0.5, y: 0.5 };

// Plotly reads tags and links in every label.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const plotOf = (key) => document.querySelector(`#${key} .plot`);

// For each figure, a function from a width to its traces and to additions to its layout.
const painters = {};
// For some figures, what a click on a point does.
const clickers = {};

function compose(key, width) {
  const [traces, additions] = painters[key]?.(width) ?? [structuredClone(figures[key].data), {}];
  const layout = { annotations: [], width, ...structuredClone(figures[key].layout), ...additions };
  const period = document.querySelector(`#${key} .period`)?.value;
  for (const axis of axesOf(layout, "x")) {
    if (period) axis.range = period.split(",").map(Number);
    if (axis.tickvals) thinTicks(axis, width);
  }
  if (width < NARROW) narrow(traces, layout);
  // On a touch screen a drag has to scroll the page.
  if (width < NARROW || matchMedia("(pointer: coarse)").matches) layout.dragmode = false;
  const font = { size: Math.min(56, width / 14), color: "rgba(110, 110, 110, 0.3)" };
  if (data.isSimulated) layout.annotations.push({ ...WATERMARK, font });
  return { data: traces, layout };
}

function axesOf(layout, letter) {
  return Object.keys(layout).filter((name) => name.startsWith(`${letter}axis`)).sort().map((name) => layout[name]);
}

function thinTicks(axis, width) {
  const inView = [...axis.tickvals.keys()].filter((tick) => axis.tickvals[tick] > axis.range[0] && axis.tickvals[tick] < axis.range[1]);
  const every = Math.ceil(inView.length / (width / 65));
  for (const list of ["tickvals", "ticktext"]) axis[list] = inView.filter((_, place) => place % every === 0).map((tick) => axis[list][tick]);
}

// Leaves a phone's width to the marks: labels move inside, and panels go one above the other.
function narrow(traces, layout) {
  const [across, up] = [axesOf(layout, "x"), axesOf(layout, "y")];
  const columns = new Set(across.map((axis) => axis.domain?.[0])).size;
  const hasScale = columns > 1 && traces.some((trace) => trace.type === "heatmap");
  layout.margin = { ...layout.margin, l: Math.min(layout.margin?.l ?? 40, 40), r: hasScale ? 50 : 14 };
  for (const label of layout.annotations.filter(({ name }) => name === "callout")) {
    Object.assign(label, { xanchor: "right", xshift: -6, yshift: 10 });
  }
  if (columns > 1) {
    const titles = layout.annotations.filter(({ name }) => name === "panel");
    layout.height *= columns;
    const gap = 90 / layout.height;
    across.forEach((axis, panel) => {
      const [bottom, top] = [1 - (panel + 1) / across.length, 1 - panel / across.length].map((y) => y * (1 + gap));
      const domain = [Math.max(bottom, 0), Math.min(top - gap, 1)];
      axis.domain = [0, 1];
      Object.assign(up[panel], { domain, showticklabels: true, title: up[panel].title ?? up[0].title });
      Object.assign(titles[panel], { x: 0, y: domain[1] });
      Object.assign(traces[panel]?.colorbar ?? {}, { x: 1, y: (domain[0] + domain[1]) / 2, len: domain[1] - domain[0] });
    });
    layout.legend.y = 1 + 28 / layout.height;
  }
  // The legend takes a line for every one or two of its names.
  layout.height += 14 * traces.filter((trace) => trace.showlegend).length;
}

function draw(key) {
  const plot = plotOf(key);
  if (!plot || plot.closest("[hidden]")) return undefined;
  const { data: traces, layout } = compose(key, plot.parentElement.clientWidth);
  const isNew = !plot.data;
  const drawn = Plotly.react(plot, traces, layout, CONFIG);
  if (isNew && clickers[key]) onSingleClick(plot, clickers[key]);
  // With these, the style sheet can scale a figure to the width of the paper.
  plot.style.cssText = `--shape: ${layout.width} / ${layout.height}; --width: ${layout.width}px`;
  for (const layer of plot.querySelectorAll(".main-svg")) layer.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
  return drawn;
}

// Calls back for a click on a point, unless it is half of the double-click that ends a zoom.
function onSingleClick(plot, callback) {
  let [timer, isDouble] = [undefined, false];
  plot.addEventListener("pointerdown", () => { clearTimeout(timer); isDouble = false; });
  plot.on("plotly_doubleclick", () => { clearTimeout(timer); isDouble = true; });
  plot.on("plotly_click", ({ points: [point] }) => {
    clearTimeout(timer);
    if (!isDouble) timer = setTimeout(callback, CONFIG.doubleClickDelay, point);
  });
}
