// The figures of the chosen chamber. Each returns its traces, and additions to its layout.

const INK = "#22303c";
const MARK = "#d100d1";
const SPARE_COLOURS = ["#e69f00", "#009e73", "#7b5ea7", "#56b4e9", "#8a6d3b", "#882255"];
const PIVOT_SYMBOLS = { median: "diamond", "filibuster pivot": "square", "veto pivot": "triangle-up" };

function describe(member) {
  const facts = [member.party_name, member.state].filter(Boolean).join(", ");
  return facts ? `${member.name} (${facts})` : member.name;
}

// Splits members by party or, in a legislature without parties, by community.
function byColour({ colours }, members) {
  const groupOf = (member) => member.party_name ?? (Object.keys(colours).length ? "No party" : `Community ${member.community ?? "unknown"}`);
  return [...Map.groupBy(members, groupOf)].sort((a, b) => b[1].length - a[1].length).map(([name, own]) => ({
    name: plain(name), own, color: colours[name] ?? (name === "No party" ? null : SPARE_COLOURS[own[0].community - 1]) ?? "grey",
  }));
}

// A label that stays inside the figure, on whichever side has more room.
const callout = (member, x, y, isOnRight, more = {}) => ({
  text: plain(member.name), x, y, xanchor: isOnRight ? "right" : "left", xshift: isOnRight ? -10 : 10,
  font: { size: 12 }, bgcolor: "rgba(255, 255, 255, 0.85)", ...more,
});
const MARKED_LABEL = { name: "marked", font: { size: 13, color: MARK, weight: "bold" } };
const ring = (x, y) => ({
  meta: "marked", x, y, mode: "markers", hoverinfo: "skip", showlegend: false,
  marker: { symbol: "circle-open", size: 17, color: MARK, line: { width: 3 } },
});
const isPastMiddle = (value, values) => value > (Math.min(...values) + Math.max(...values)) / 2;

// The lower triangle comes row by row, in the bytes of `levels` in pairs.py.
const levelOf = ({ levels }, one, other) => (one > other ? levels[one * (one - 1) / 2 + other] : levels[other * (other - 1) / 2 + one]);
const LEVELS = [[null, ""], ...Array.from({ length: 101 }, (_, whole) => [whole, `${whole}%`]), [0.25, "under 1%"], [99.75, "over 99%"]];

function agreementCells(chamber, members) {
  const labels = members.map((member) => plain(describe(member)));
  const cells = (fill) => labels.map((_, row) => labels.map((__, column) => fill(row, column, LEVELS[levelOf(chamber, row, column)])));
  return {
    z: cells((row, column, level) => (row === column ? 100 : level[0])),
    text: cells((row, column, level) => (row === column ? labels[row] : `${labels[row]}<br>${labels[column]}<br><b>Agree ${level[1]}</b>`)),
  };
}

function paintHeatmap(chamber, marked, width) {
  const members = chamber.members.filter((member) => member.community !== null);
  const [strip, end] = [members.length / 50, members.length - 0.5];
  chamber.cells ??= agreementCells(chamber, members);
  const traces = [{ type: "heatmap", ...chamber.cells, coloraxis: "coloraxis", hoverongaps: false, hoverinfo: "text" }];
  for (const { name, own, color } of byColour(chamber, members)) {
    const [near, far] = [-0.5 - strip / 3, -0.5 - strip * 4 / 3];
    const along = own.flatMap(({ seat }) => [seat - 0.5, seat + 0.5, seat + 0.5, seat - 0.5, null]);
    const across = own.flatMap(() => [near, near, far, far, null]);
    traces.push({
      name, x: [...along, ...across], y: [...across, ...along], showlegend: true,
      mode: "lines", line: { width: 0.3, color }, fill: "toself", fillcolor: color, hoverinfo: "skip",
    });
  }
  const height = Math.min(width + 100, figures.heatmap.layout.height);
  const communities = [...Map.groupBy(members, (member) => member.community)];
  const annotations = communities.map(([community, own]) => ({
    text: own.length / members.length * (height - 110) > 110 ? `Community ${community} (${own.length})` : `${community}`,
    x: -0.5 - strip * 1.5, y: (own[0].seat + own.at(-1).seat) / 2, xanchor: "right", textangle: -90, font: { size: 12 },
  }));
  const edges = communities.slice(1).map(([, own]) => own[0].seat - 0.5);
  const along = edges.flatMap((edge) => [edge, edge, null]);
  const across = edges.flatMap(() => [-0.5, end, null]);
  traces.push({
    x: [...along, ...across], y: [...across, ...along],
    mode: "lines", line: { width: 1, color: "black" }, hoverinfo: "skip", showlegend: false,
  });
  const shapes = [{ type: "rect", layer: "below", x0: -0.5, y0: -0.5, x1: end, y1: end, fillcolor: "#b4b4b4", line: { width: 0 } }];
  // The outline stands a little off a thin row, so that it does not cover it.
  const half = 0.5 + members.length / 400;
  for (const member of marked.filter(({ community }) => community !== null)) {
    const { seat } = member;
    shapes.push({ name: "marked", type: "rect", x0: -0.5, x1: end, y0: seat - half, y1: seat + half, line: { width: 1.5, color: MARK } });
    annotations.push(callout(member, 0, seat, false, { ...MARKED_LABEL, yshift: seat > end / 2 ? 16 : -16 }));
  }
  return [traces, { annotations, shapes, height, uirevision: chamber.id }];
}

function paintScores(chamber, marked) {
  const isScored = (member) => member.solidarity !== null && member.divisiveness !== null;
  const members = chamber.members.filter(isScored);
  const traces = byColour(chamber, members).map(({ name, own, color }) => ({
    name, showlegend: true, mode: "markers",
    x: own.map((member) => member.divisiveness),
    y: own.map((member) => member.solidarity),
    text: own.map((member) => plain(describe(member))),
    customdata: own.map((member) => member.seat),
    marker: { size: 8, opacity: 0.8, color, line: { width: 0.5, color: "white" } },
    hovertemplate: "<b>%{text}</b><br>Divisiveness %{x}<br>Solidarity %{y}<extra></extra>",
  }));
  const all = members.map((member) => member.divisiveness);
  const label = (member, more) => callout(member, member.divisiveness, member.solidarity, isPastMiddle(member.divisiveness, all), more);
  const [chosen, named] = [marked, chamber.named.map((seat) => chamber.members[seat])].map((own) => own.filter(isScored));
  traces.push(ring(chosen.map((member) => member.divisiveness), chosen.map((member) => member.solidarity)));
  const extremes = named.filter((member) => !chosen.includes(member)).map((member) => label(member, { xshift: 0, showarrow: true, arrowhead: 0, standoff: 4, ax: 0, ay: -26 }));
  return [traces, { annotations: [...extremes, ...chosen.map((member) => label(member, MARKED_LABEL))], uirevision: chamber.id }];
}

// These three take places on a scale: rows with a score, its interval and is_off_axis.
const errorBars = (places, color) => ({
  array: places.map((place) => place.score_high - place.score),
  arrayminus: places.map((place) => place.score - place.score_low),
  color: `${color === "grey" ? "#808080" : color}66`, width: 0, thickness: 1,
});
const placeMarkers = (places, color, size) => ({ size, color, symbol: places.map((place) => (place.is_off_axis ? "circle-open" : "circle")) });
const placeInWords = (place) => `${place.score.toFixed(2)}${place.is_off_axis ? ", but no one place fits" : ""}<br>${intervalOf(place)}`;

function paintIdealPoints(chamber, marked) {
  const members = chamber.members.filter((member) => member.score !== null).sort((a, b) => a.score - b.score);
  const place = (member) => members.indexOf(member) + 1;
  const traces = byColour(chamber, members).map(({ name, own, color }) => ({
    name, showlegend: true, mode: "markers",
    x: own.map((member) => member.score),
    y: own.map(place),
    error_x: errorBars(own, color),
    text: own.map((member) => `<b>${plain(describe(member))}</b><br>Ideal point ${placeInWords(member)}`),
    customdata: own.map((member) => member.seat),
    marker: placeMarkers(own, color, members.length > 200 ? 4 : 6),
    hoverinfo: "text",
  }));
  for (const [role, holders] of Map.groupBy(chamber.pivots, (pivot) => pivot.role)) {
    const own = holders.map(({ seat }) => chamber.members[seat]).filter(place);
    traces.push({
      name: `Likely ${role}`, showlegend: true,
      x: own.map((member) => member.score), y: own.map(place), mode: "markers", hoverinfo: "skip",
      marker: { symbol: `${PIVOT_SYMBOLS[role]}-open`, size: 12, color: INK, line: { width: 1.5 } },
    });
  }
  const chosen = marked.filter(place);
  const all = members.map((member) => member.score);
  traces.push(ring(chosen.map((member) => member.score), chosen.map(place)));
  const annotations = chosen.map((member) => callout(member, member.score, place(member), isPastMiddle(member.score, all), MARKED_LABEL));
  return [traces, { annotations, uirevision: chamber.id }];
}

function intervalOf(member) {
  return member.score_low === null ? "no interval" : `95% interval ${member.score_low.toFixed(2)} to ${member.score_high.toFixed(2)}`;
}

function paintTopics(chamber, topics, width) {
  const room = width < NARROW ? 20 : 36;
  const labels = topics.map(({ names: [name, ...twins] }) => {
    const more = twins.length ? ` (+${twins.length})` : "";
    return (name.length + more.length > room ? `${name.slice(0, room - more.length - 1)}…` : name) + more;
  });
  const span = (topic) => (topic.low === null ? "" : `<br>95% interval ${topic.low.toFixed(3)}–${topic.high.toFixed(3)}`);
  const dots = {
    mode: "markers", showlegend: false, hoverinfo: "text", marker: { size: 8, color: INK },
    x: topics.map((topic) => topic.modularity),
    y: [...topics.keys()],
    error_x: {
      array: topics.map((topic) => (topic.high ?? topic.modularity) - topic.modularity),
      arrayminus: topics.map((topic) => topic.modularity - (topic.low ?? topic.modularity)),
      color: "#8c959d", width: 0, thickness: 1.5,
    },
    text: topics.map((topic) => `<b>${topic.names.map(plain).join("<br>")}</b><br>Modularity ${topic.modularity.toFixed(3)}${span(topic)}<br>${topic.rollcalls} contested votes`),
  };
  const overall = { x: chamber.modularity, yref: "paper" };
  return [[dots], {
    height: 110 + 21 * topics.length,
    margin: { t: 30, l: 20 + 7 * Math.max(0, ...labels.map((label) => label.length)) },
    yaxis: {
      range: [topics.length - 0.5, -0.5], tickvals: dots.y, automargin: true,
      ticktext: labels.map(plain),
    },
    shapes: [{ type: "line", x0: overall.x, x1: overall.x, yref: "paper", y0: 0, y1: 1, line: { width: 1, dash: "dot" } }],
    annotations: [{ ...overall, y: 1, yanchor: "bottom", text: `All votes: ${overall.x.toFixed(3)}`, font: { size: 12 } }],
  }];
}
