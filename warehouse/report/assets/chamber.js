// The chosen chamber and member: unpacking what chambers.py packed, and keeping the address in step.

const CHAMBER_FIGURES = ["ideal-points", "heatmap", "scores", "topics"].filter(plotOf);
// The first of these that a chamber has is shown first.
const SCHEMES = {
  user: "Your own",
  crs_policy_area: "Policy areas",
  clausen: "Clausen's categories",
  peltzman: "Peltzman's categories",
  issue: "Voteview's issues",
  crs_subject: "Subjects",
};
const chooser = document.getElementById("chamber");
const schemes = document.getElementById("scheme");
const chosen = { chamber: null, person: null };

const rowsOf = (columns) => Object.values(columns)[0].map((_, seat) =>
  ({ seat, ...Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[seat]])) }));
const marked = () => chosen.chamber.members.filter((member) => member.person_id === chosen.person);
const chosenTopics = () => chosen.chamber.topics.filter((topic) => topic.scheme === schemes.value);

painters.heatmap = (width) => paintHeatmap(chosen.chamber, marked(), width);
painters.scores = () => paintScores(chosen.chamber, marked());
painters["ideal-points"] = () => paintIdealPoints(chosen.chamber, marked());
painters.topics = (width) => paintTopics(chosen.chamber, chosenTopics(), width);

async function unpack(packed) {
  const chamber = { ...packed, ...await inflate(packed.details).json() };
  chamber.levels = new Uint8Array(await inflate(packed.pairs).arrayBuffer());
  [chamber.members, chamber.topics] = [rowsOf(chamber.members), rowsOf(chamber.topics)];
  for (const member of chamber.members) member.person_id = String(member.person_id);
  for (const { seat, role } of chamber.pivots) {
    chamber.members[seat].note = [chamber.members[seat].note, `Likeliest ${role}`].filter(Boolean).join("; ");
  }
  return chamber;
}

async function showChamber() {
  const chamber = await unpack(data.chambers[chooser.selectedIndex]);
  if (chamber.id !== chooser.value) return;
  chosen.chamber = chamber;
  for (const key of CHAMBER_FIGURES) {
    const figure = document.getElementById(key);
    figure.dataset.chamber = chamber.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "");
    figure.querySelector(".takeaway").textContent = chamber.takeaways[key] ?? "";
  }
  const choice = document.querySelector("#heatmap .choice");
  Object.assign(choice, { textContent: chamber.choice, hidden: false });
  if (plotOf("ideal-points")) plotOf("ideal-points").hidden = chamber.members.every((member) => member.score === null);
  plotOf("scores").hidden = chamber.members.every((member) => member.solidarity === null);
  listMembers(chamber.members, chooseMember);
  if (schemes) listSchemes(chamber);
  await Promise.all([showMember(), schemes && showTopics()]);
  chooser.dataset.shown = chamber.name;
}

function listSchemes({ topics }) {
  const present = new Set(topics.map((topic) => topic.scheme));
  const names = [...new Set([...Object.keys(SCHEMES), ...present])].filter((name) => present.has(name));
  const before = schemes.value;
  schemes.replaceChildren(...names.map((name) => new Option(Object.hasOwn(SCHEMES, name) ? SCHEMES[name] : name, name, false, name === before)));
  schemes.parentElement.hidden = names.length < 2;
}

function showTopics() {
  const topics = chosenTopics();
  const [most, least] = [topics[0], topics.at(-1)].map((topic) => topic && `${topic.topic} (${topic.modularity.toFixed(3)})`);
  const isClear = topics.length > 1 && topics[0].low > (topics.at(-1).high ?? 1);
  const where = `In the ${chosen.chamber.title}`;
  plotOf("topics").hidden = !topics.length;
  document.querySelector("#topics .takeaway").textContent = [
    `${where}, no loaded topic has 10 contested votes.`,
    `${where}, only one topic has 10 contested votes: ${most}.`,
  ][topics.length] ?? `${where}, the most divided of ${topics.length} topics is ${most} and the least is ${least}${isClear ? "" : ", though the two are too close to call"}.`;
  const other = data.chambers.find(({ hasTopics }) => hasTopics);
  Object.assign(document.getElementById("with-topics"), {
    hidden: topics.length > 0,
    textContent: `Show the newest chamber with topics, the ${other.title}`,
    onclick: () => {
      chooser.value = other.id;
      chooser.dispatchEvent(new Event("change"));
    },
  });
  return draw("topics");
}

function factsOf(member) {
  const facts = COLUMNS.filter(([column, , format]) => format && member[column] !== null).map((column) =>
    `${column[1].toLowerCase()} ${shownAs(member, column)}${column[0] === "score" ? ` (${intervalOf(member)})` : ""}`);
  return `${describe(member)}: ${facts.join(", ") || "no contested votes"}.${member.note ? ` ${member.note}.` : ""}`;
}

function showMember() {
  const members = marked();
  for (const row of memberRows()) row.querySelector("button").setAttribute("aria-pressed", members.includes(row.member));
  revealRow(memberRows().find((row) => members.includes(row.member)));
  document.getElementById("member").textContent = members.map(factsOf).join(" ");
  Object.assign(document.getElementById("unmark"), { hidden: !members.length, textContent: `Unmark ${members[0]?.name}` });
  return Promise.all(CHAMBER_FIGURES.filter((key) => key !== "topics").map(draw));
}

function chooseMember(person) {
  chosen.person = person;
  writeAddress();
  return showMember();
}

function writeAddress() {
  const query = new URLSearchParams({ chamber: chooser.value, ...chosen.person && { member: chosen.person } });
  history.replaceState(null, "", `?${query}#any-chamber`);
}

async function startChamber() {
  const query = new URLSearchParams(location.search);
  chooser.selectedIndex = Math.max(data.chambers.findIndex(({ id }) => id === query.get("chamber")), 0);
  chosen.person = query.get("member");
  chooser.addEventListener("change", () => { writeAddress(); showChamber(); });
  schemes?.addEventListener("change", showTopics);
  document.getElementById("unmark").addEventListener("click", () => chooseMember(null));
  document.getElementById("search").addEventListener("input", searchMembers);
  document.getElementById("members").addEventListener("keydown", moveAmongMembers);
  await showChamber();
  for (const key of CHAMBER_FIGURES) {
    plotOf(key).on("plotly_click", ({ points: [point] }) => {
      const member = chosen.chamber.members[key === "heatmap" ? point.y : point.customdata];
      if (member) chooseMember(member.person_id);
    });
  }
}
