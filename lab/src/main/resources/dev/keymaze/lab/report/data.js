// The comparison, as read from the blocks of JSON at the end of the page.

const blocks = (kind) => [...document.querySelectorAll(`script.${kind}`)].map((block) => JSON.parse(block.textContent));

const [setup] = blocks("setup");
const [summary] = blocks("summary"); // absent if the comparison was cut short
const maps = blocks("map").map(({ name, size, results }) => ({
  name,
  isValid: size !== null,
  rows: size?.[0],
  columns: size?.[1],
  keys: size?.[2],
  results: results.map(([status, cost, costRatio, expanded, generated, millis, spread, bytes, unit, note], i) => ({
    solver: size && setup.solvers[i],
    status,
    cost,
    costRatio,
    expanded,
    generated,
    millis,
    spread,
    bytes,
    unit,
    note,
  })),
}));
for (const picture of blocks("picture")) {
  maps[picture.map].picture = picture;
}
const validMaps = maps.filter((map) => map.isValid);

const isProven = (result) => result.status === "solved" || result.status === "no-route";
const isFinished = (result) => isProven(result) || result.status === "found";
const isCutOff = (result) => result.status === "limit" || result.status === "hung";
const hasWrongAnswer = (map) => map.results.some((result) => result.status === "wrong");

// A run that was cut off took more of everything than any that finished. Others that did not finish have no figure.
const measured = (result, field) => (isFinished(result) ? result[field] : isCutOff(result) ? Infinity : null);

const isCounter = (field) => field === "expanded" || field === "generated";

// A star marks a count of an unusual kind of state.
const figureOf = (result, field) => FORMATS[field](result[field]) + (result.unit && isCounter(field) ? "*" : "");
