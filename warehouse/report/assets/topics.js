// The chosen chamber's topics and types of vote.

// The first of these that a chamber has is shown first. Any other list comes before the types of vote.
const SCHEMES = {
  user: "Topics",
  crs_policy_area: "Policy areas",
  clausen: "Clausen's categories",
  peltzman: "Peltzman's categories",
  issue: "Issues",
  crs_subject: "Subjects",
  vote_type: "Types of vote",
};
const schemes = document.getElementById("scheme");
const topicsOf = (chamber) => chamber.topics.filter((topic) => topic.scheme === schemes.value);

function listSchemes({ topics }) {
  const present = new Set(topics.map((topic) => topic.scheme));
  const names = [...new Set([...Object.keys(SCHEMES), ...present])].filter((name) => present.has(name));
  names.sort((a, b) => (a === "vote_type") - (b === "vote_type"));
  schemes.replaceChildren(...names.map((name) =>
    new Option(Object.hasOwn(SCHEMES, name) ? SCHEMES[name] : name, name, false, name === schemes.dataset.preferred)));
  schemes.parentElement.hidden = names.length < 2;
}

function topicsInWords(chamber, topics) {
  const [one, many] = schemes.value === "vote_type" ? ["type of vote", "types of vote"] : ["topic", "topics"];
  const named = ({ names: [name, ...twins], modularity }) => `${name}${twins.length ? ` with ${twins.length} more` : ""} (${modularity.toFixed(3)})`;
  const [most, least] = [topics[0], topics.at(-1)].map((topic) => topic && named(topic));
  const isClear = topics.length > 1 && topics[0].low > (topics.at(-1).high ?? 1);
  const finding = [
    "no topic is known to have 10 contested votes",
    `only one ${one} has 10 contested votes: ${most}`,
  ][topics.length] ?? `the most divided of ${topics.length} ${many} is ${most} and the least is ${least}${isClear ? "" : ", though the two are too close to call"}`;
  const twins = topics.filter(({ names }) => names.length > 1);
  const warning = [
    "",
    twins[0] && ` The source puts the same ${twins[0].rollcalls} contested votes under ${twins[0].names.length} topics, so they count once: ${twins[0].names.join("; ")}.`,
  ][twins.length] ?? " Topics that the source puts on the very same votes count once, and are marked with a plus.";
  return `In the ${chamber.title}, ${finding}.${warning}`;
}

function showTopics(chamber, chooseChamber) {
  const topics = topicsOf(chamber);
  plotOf("topics").hidden = !topics.length;
  document.querySelector("#topics .takeaway").textContent = topicsInWords(chamber, topics);
  const other = data.chambers.find(({ hasTopics }) => hasTopics);
  Object.assign(document.getElementById("with-topics"), {
    hidden: topics.length > 0,
    textContent: `Show the newest chamber with topics, the ${other.title}`,
    onclick: () => chooseChamber(other.id),
  });
  return draw("topics");
}
