// The marked member's career on the common scale.

// Scores on two scales would read as a move. So only one is shown: the chosen chamber's, or else the one with most seats.
function careerOf(seats, chamber) {
  const scaled = seats.filter((seat) => seat.score !== null);
  const scales = Map.groupBy(scaled, (seat) => seat.chamber.scale);
  const shown = scales.get(chamber.scale) ?? [...scales.values()].sort((a, b) => b.length - a.length)[0] ?? [];
  const countTerms = (own) => new Set(own.map((seat) => seat.place)).size;
  const terms = countTerms(shown);
  return {
    name: seats[0].name, shown,
    elsewhere: countTerms(scaled) - terms,
    unplaced: countTerms(seats) - countTerms(scaled),
    breaks: shown.filter((seat, place) => place && seat.chamber.hasNewLine && seat.place !== shown[place - 1].place),
  };
}

function careerInWords({ name, shown, elsewhere, unplaced, breaks }) {
  const fitting = shown.filter((seat) => !seat.is_off_axis);
  const isSwitcher = new Set(shown.map((seat) => seat.party_name)).size > 1;
  const at = (seat) => `${seat.score.toFixed(2)} (${intervalOf(seat)}) in the ${seat.chamber.title}${isSwitcher && seat.party_name ? `, as ${seat.party_name}` : ""}`;
  const inChambers = (seats) => {
    const titles = [...new Set(seats.map((seat) => `the ${seat.chamber.title}`))];
    return titles.length > 3 ? `${titles.length} terms, the last being ${titles.at(-1)}` : inProse(titles);
  };
  const terms = (count) => `${count} ${count === 1 ? "term is" : "terms are"}`;
  const offAxis = shown.filter((seat) => seat.is_off_axis);
  return [
    !shown.length && `${name} has no place on the common scale.`,
    fitting.length === 1 && `${name} stood at ${at(fitting[0])}.`,
    fitting.length > 1 && `${name} stood at ${at(fitting[0])}, and at ${at(fitting.at(-1))}.`,
    offAxis.length && `No one place describes ${name} in ${inChambers(offAxis)}, so do not read a move into a hollow dot.`,
    breaks.length && `The line of division itself changed in ${inChambers(breaks)}, so a move across a dotted line says little.`,
    elsewhere && `${terms(elsewhere)} left out, because too few members tie them to the rest.`,
    unplaced && shown.length && `${terms(unplaced)} not on the scale, for lack of votes or of ties to other terms.`,
  ].filter(Boolean).join(" ");
}

function paintCareer({ shown, breaks }, chamber) {
  // Two seats in one term stand side by side.
  const terms = Map.groupBy(shown, (seat) => seat.chamber.x);
  const x = (seat) => {
    const own = terms.get(seat.chamber.x);
    return seat.chamber.x + (own.indexOf(seat) + 0.5) / own.length / 2 - 0.25;
  };
  const traces = [...Map.groupBy(shown, (seat) => seat.party_name)].map(([party, own], place) => {
    const color = chamber.colours[party] ?? data.partyColours[party] ?? (party ? SPARE_COLOURS[place % SPARE_COLOURS.length] : INK);
    return {
      name: plain(party ?? own[0].name), showlegend: true, mode: "markers",
      x: own.map(x), y: own.map((seat) => seat.score),
      error_y: errorBars(own, color), marker: placeMarkers(own, color, shown.length > 40 ? 6 : 9),
      text: own.map((seat) => `<b>${plain(seat.chamber.name)}</b><br>${placeInWords(seat)}`),
      customdata: own.map((seat) => seat.chamber.id), hoverinfo: "text",
    };
  });
  traces.push({
    name: "Their chamber's average", showlegend: true, mode: "markers", hoverinfo: "skip",
    x: shown.map(x), y: shown.map((seat) => seat.chamber.mean),
    marker: { symbol: "line-ew-open", size: 9, color: "#8c959d", line: { width: 2 } },
  });
  const ticks = [...terms.keys()].sort((a, b) => a - b);
  const xaxis = { range: [ticks[0] - 0.7, ticks.at(-1) + 0.7], showgrid: false, ticks: "outside", tickvals: ticks, ticktext: ticks.map((tick) => plain(terms.get(tick)[0].chamber.when)) };
  const shapes = breaks.map(({ chamber: { x: at } }) => ({ type: "line", x0: at - 0.5, x1: at - 0.5, yref: "paper", y0: 0, y1: 1, line: { width: 1, dash: "dot" } }));
  return [traces, { xaxis, shapes }];
}
