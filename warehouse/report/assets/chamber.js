// The chosen chamber and member. A choice changes the address, and the page follows the address.

const CHAMBER_FIGURES = ["career", "ideal-points", "heatmap", "scores", "topics"].filter(plotOf);
const chooser = document.getElementById("chamber");
const chosen = { chamber: null, person: null, career: null };
const marked = () => chosen.chamber.members.filter((member) => member.person_id === chosen.person);

painters.career = () => paintCareer(chosen.career, chosen.chamber);
painters["ideal-points"] = () => paintIdealPoints(chosen.chamber, marked());
painters.heatmap = (width) => paintHeatmap(chosen.chamber, marked(), width);
painters.scores = () => paintScores(chosen.chamber, marked());
painters.topics = (width) => paintTopics(chosen.chamber, topicsOf(chosen.chamber), width);

const chooseChamber = (id) => go(id, chosen.person);
const chooseMember = (person) => go(chosen.chamber.id, person);
const chooseSeat = (seat) => chosen.chamber.members[seat] && chooseMember(chosen.chamber.members[seat].person_id);

clickers.career = (point) => chooseChamber(point.customdata);
clickers["ideal-points"] = clickers.scores = (point) => chooseSeat(point.customdata);
clickers.heatmap = (point) => chooseSeat(point.y);

function go(chamber, member) {
  const query = `?${new URLSearchParams({ chamber, ...member && { member } })}`;
  if (query !== location.search) history.pushState(null, "", `${query}#any-chamber`);
  return follow();
}

// Returns what the address asks for, and what the report lacks of that.
function readAddress() {
  const query = new URLSearchParams(location.search);
  const [id, person] = [query.get("chamber"), query.get("member")];
  const seats = seatsOf(person);
  const asked = data.chambers.find((chamber) => chamber.id === id);
  const packed = asked ?? seats.at(-1)?.chamber ?? data.chambers[0];
  const faults = [
    id && !asked && `This report has no chamber “${id}”, so it shows the ${packed.title}.`,
    person && !seats.length && `This report has no member “${person}”, so nobody is marked. Search for them by name.`,
  ];
  return { packed, seats, notice: faults.filter(Boolean).join(" ") };
}

let latest = null;
async function follow() {
  if (latest?.search === location.search) return;
  const mine = latest = { search: location.search };
  const section = document.getElementById("any-chamber");
  section.ariaBusy = "true";
  const { packed, seats, notice } = readAddress();
  chooser.value = packed.id;
  const isNew = packed.id !== chosen.chamber?.id;
  const chamber = isNew ? await unpack(packed) : chosen.chamber;
  // The reader may have chosen again meanwhile.
  if (mine !== latest) return;
  Object.assign(chosen, { chamber, person: seats[0]?.person_id, career: seats.length ? careerOf(seats, chamber) : null });
  document.getElementById("notice").textContent = notice;
  await Promise.all([isNew && showChamber(chamber), showMember(chamber, seats)]);
  if (mine === latest) section.ariaBusy = "false";
}

async function unpack(packed) {
  const chamber = { ...packed, ...await inflate(packed.details).json() };
  chamber.levels = new Uint8Array(await inflate(packed.pairs).arrayBuffer());
  for (const table of ["members", "topics", "bills"]) chamber[table] = rowsOf(chamber[table]);
  for (const member of chamber.members) {
    Object.assign(member, personOf(member.person_id));
    member.missed_share = member.eligible_votes ? member.missed_votes / member.eligible_votes : null;
  }
  for (const { seat, role, chance } of chamber.pivots) {
    chamber.members[seat].note = [chamber.members[seat].note, `${chance} chance of being the ${role}`].filter(Boolean).join("; ");
  }
  return chamber;
}

const asFileName = (text) => text.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "");

function showChamber(chamber) {
  for (const key of CHAMBER_FIGURES) {
    const figure = document.getElementById(key);
    figure.dataset.subject = asFileName(chamber.title);
    figure.querySelector(".takeaway").textContent = chamber.takeaways[key] ?? "";
  }
  for (const choice of document.querySelectorAll(":is(#members, #heatmap) .choice")) {
    Object.assign(choice, { textContent: chamber.choice, hidden: false });
  }
  if (plotOf("ideal-points")) plotOf("ideal-points").hidden = chamber.members.every((member) => member.score === null);
  plotOf("scores").hidden = chamber.members.every((member) => member.solidarity === null);
  listMembers(chamber.members, chooseMember);
  listBills(chamber);
  if (!schemes) return undefined;
  listSchemes(chamber);
  return showTopics(chamber, chooseChamber);
}

function showMember(chamber, seats) {
  const [[member], name] = [marked(), seats[0]?.name];
  for (const row of memberRows()) row.querySelector("button").setAttribute("aria-pressed", row.member === member);
  revealRow(memberRows().find((row) => row.member === member));
  Object.assign(document.getElementById("unmark"), { hidden: !name, textContent: `Unmark ${name}` });
  document.getElementById("marked").hidden = !name;
  document.getElementById("member").textContent = member ? factsOf(member, chamber) : name ? `${name} did not sit in the ${chamber.title}.` : "";
  document.getElementById("colleagues").hidden = !member;
  if (member) listColleagues(member, chamber, chooseMember);
  const career = document.getElementById("career");
  if (career) career.hidden = !name;
  if (career && name) {
    career.dataset.subject = asFileName(name);
    career.querySelector(".takeaway").textContent = careerInWords(chosen.career);
    plotOf("career").hidden = !chosen.career.shown.length;
  }
  return Promise.all(CHAMBER_FIGURES.filter((key) => key !== "topics").map(draw));
}

function startChamber() {
  addEventListener("popstate", follow);
  chooser.addEventListener("change", () => chooseChamber(chooser.value));
  schemes?.addEventListener("change", () => {
    schemes.dataset.preferred = schemes.value;
    showTopics(chosen.chamber, chooseChamber);
  });
  document.getElementById("unmark").addEventListener("click", () => chooseMember(null));
  document.getElementById("search").addEventListener("input", searchMembers);
  document.getElementById("members").addEventListener("keydown", moveAmongMembers);
  return follow();
}
