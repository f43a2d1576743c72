// The page's data, and how its figures are written. Names only ever go into the page as text nodes.

const blocks = (kind) => [...document.querySelectorAll(`script.${kind}`)].map((block) => JSON.parse(block.textContent));
const byId = (id) => document.getElementById(id);

const [setup] = blocks("setup");
const [summary] = blocks("summary"); // absent if the comparison was cut short
const maps = blocks("map").map(({ name, size, rows }, index) => ({
  index,
  name,
  size,
  results: rows.map(([status, cost, expanded, generated, millis, spread, bytes, note = ""], solver) => ({
    solver: setup.solvers[solver], status, cost, expanded, generated, millis, spread, bytes, note,
  })),
}));
for (const picture of blocks("picture")) {
  maps[picture.map].picture = picture;
}
const validMaps = maps.filter((map) => map.size);

const isAnswer = (result) => result.status === "solved" || result.status === "no-route";
const starred = (solver) => solver.name + (solver.unit ? "*" : "");

const count = (value) => value.toLocaleString("en");
const rough = (value) => value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });
const time = (ms) => (ms < 0.9995 ? `${rough(ms * 1000)} µs` : ms < 999.5 ? `${rough(ms)} ms` : `${rough(ms / 1000)} s`);

function memory(bytes) {
  const unit = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return bytes ? `${rough(bytes / 1000 ** unit)} ${["B", "kB", "MB", "GB"][unit]}` : "–";
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function button(text, onclick) {
  return Object.assign(html("button", { type: "button" }, text), { onclick });
}

