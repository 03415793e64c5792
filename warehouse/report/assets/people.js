// Everyone in the report, whichever chamber is chosen.

const { directory, careers } = data.people && await inflate(data.people).json();
const directoryRows = new Map(directory?.person_id.map((id, row) => [id, row]));
const personOf = (id) => rowOf(directory, directoryRows.get(id));

// Returns a person's seats, oldest first. Someone who changed party in a term has one for each party.
function seatsOf(id) {
  const rows = careers.person_id.flatMap((own, row) => (own === id ? [rowOf(careers, row)] : []));
  return rows.map((row) => ({ ...row, ...personOf(id), chamber: data.chambers[row.place] }));
}
