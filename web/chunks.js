// Groups the code that a table needs into a few files. Left to itself, Rollup makes a file for each
// set of pages that share a module, which comes to about forty for a tower game. Over HTTP/1.1 a
// browser fetches six at a time, so on a slow network each six cost a round trip.

const TABLE = "/src/pages/table/TablePage.tsx";
const BASARI = "/src/games/basari/Board.tsx";
const TOWERS = "/src/games/towers/Board.tsx";
const SCENE = "/src/games/towers/PhysicsTable.tsx";

/** @returns {import("rollup").GetManualChunk} */
export function tableChunks() {
  let chunkOf;
  return (id, graph) => {
    // three.js is kept apart, because pages that only picture pieces need it too.
    if (id.includes("/node_modules/three/")) return "three";
    chunkOf ??= assignChunks(graph);
    return chunkOf.get(id);
  };
}

/** Returns the chunk of each module that a table needs: the first of those that import it. */
function assignChunks({ getModuleIds, getModuleInfo }) {
  const ids = [...getModuleIds()];
  const importsOf = (path) => {
    const found = new Set(ids.filter((id) => id.endsWith(path)));
    for (const id of found) for (const each of getModuleInfo(id).importedIds) found.add(each);
    return [...found];
  };
  const [basari, towers, scene] = [BASARI, TOWERS, SCENE].map(importsOf);
  const shared = basari.filter((id) => scene.includes(id) || towers.includes(id));
  const table = [...importsOf(TABLE), ...shared];
  const chunks = { index: importsOf("/index.html"), table, basari, towers, scene };
  const chunkOf = new Map();
  for (const [chunk, modules] of Object.entries(chunks))
    for (const id of modules) if (!chunkOf.has(id)) chunkOf.set(id, chunk);
  return chunkOf;
}
