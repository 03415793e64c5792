// What the page says of the marked member, under the table.

function factsOf(member, chamber) {
  const phrases = {
    missed_votes: (shown) => `missed ${shown} votes${chamber.isIncomplete ? " so far" : ""} (${percent(member.missed_share ?? 0)})`,
    missed_share: () => null,
    score: (shown) => (member.is_off_axis ? null : `ideal point ${shown} (${intervalOf(member)})`),
  };
  const facts = COLUMNS.filter(([column, , format]) => format && member[column] !== null).map((column) => {
    const phrase = phrases[column[0]] ?? ((shown) => `${column[1].toLowerCase()} ${shown}`);
    return phrase(shownAs(member, column));
  });
  return `${describe(member)}: ${facts.filter(Boolean).join(", ") || "no contested votes"}.${member.note ? ` ${member.note}.` : ""}`;
}

function listColleagues(member, chamber, choose) {
  for (const list of document.querySelectorAll("#colleagues [data-side]")) {
    const side = chamber.colleagues[list.dataset.side];
    const [seats, level] = [side?.seats[member.seat] ?? [], side?.level[member.seat]];
    list.querySelector("ol").replaceChildren(...seats.map((seat, place) => {
      const colleague = chamber.members[seat];
      const button = element("button", { onclick: () => choose(colleague.person_id) }, describe(colleague));
      const share = element("b", {}, LEVELS[levelOf(chamber, member.seat, seat)][1]);
      return element("li", {}, button, " ", share, ` of ${side.shared[member.seat][place].toLocaleString("en")}`);
    }));
    list.querySelector("p").textContent = !seats.length ? "There are too few votes to say."
      : level ? `${level} more ${level === 1 ? "is" : "are"} exactly level with the last.` : "";
  }
}
