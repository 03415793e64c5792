// Undoing packing.py.

function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

const rowOf = (columns, place) => Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[place]]));
const rowsOf = (columns) => Object.values(columns)[0].map((_, seat) => ({ seat, ...rowOf(columns, seat) }));
