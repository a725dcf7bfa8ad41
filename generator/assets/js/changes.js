// Applies the engine's changes to stored JSON. app/changes.py says what each operation does.

export function apply({ operation, path, value, was = null, limit = 0 }, data) {
  const table = path.slice(0, -1).reduce(tableIn, data);
  const key = path.at(-1);
  if (operation === "add" || operation === "remove") {
    const items = Array.isArray(table[key]) ? table[key].filter((item) => item !== value) : [];
    table[key] = operation === "add" ? [...items, value].slice(-limit) : items;
  } else if (operation === "put" || JSON.stringify(table[key] ?? null) === JSON.stringify(was)) {
    delete table[key];
    if (value !== null) table[key] = value;
    for (const oldest of Object.keys(table).slice(0, -limit)) delete table[oldest];
  }
}

/** The table that a text holds, or an empty one if it is damaged. */
export function parse(text) {
  try {
    return asTable(JSON.parse(text));
  } catch {
    return asTable(null);
  }
}

function tableIn(parent, key) {
  parent[key] = asTable(parent[key]);
  return parent[key];
}

/** A table has no prototype, so that no key is special: a game may be called "constructor". */
function asTable(value) {
  const isTable = typeof value === "object" && value !== null && !Array.isArray(value);
  return Object.setPrototypeOf(isTable ? value : {}, null);
}
