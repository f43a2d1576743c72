// The comparison, as read from the blocks of JSON at the end of the page.

const blocks = (kind) => [...document.querySelectorAll(`script.${kind}`)].map((block) => JSON.parse(block.textContent));

// Of a result, in the order that HtmlReport.java writes them.
const FIELDS = "status cost costRatio expanded generated millis spread bytes lowerBound unit note isFailure".split(" ");

const [setup] = blocks("setup");
const [summary] = blocks("summary"); // absent if the comparison was cut short
const maps = blocks("map").map(({ name, size, results }) => ({
  name,
  isValid: size !== null,
  rows: size?.[0],
  columns: size?.[1],
  keys: size?.[2],
  results: results.map((row, i) => ({
    solver: size && setup.solvers[i],
    ...Object.fromEntries(FIELDS.map((field, column) => [field, row[column]])),
  })),
}));

function unpacked({ packed }) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

for (const picture of await Promise.all(blocks("picture").map(unpacked))) {
  maps[picture.map].picture = picture;
}
const validMaps = maps.filter((map) => map.isValid);

const isProven = (result) => result.status === "solved" || result.status === "no-route";
const isFinished = (result) => isProven(result) || result.status === "found";
const isCutOff = (result) => result.status === "limit" || result.status === "hung";
const hasFailure = (map) => map.results.some((result) => result.isFailure);

// A run that was cut off took more of everything than any that finished. Others that did not finish have no figure.
const measured = (result, field) => (isFinished(result) ? result[field] : isCutOff(result) ? Infinity : null);

const isCounter = (field) => field === "expanded" || field === "generated";

// A star marks a count of an unusual kind of state.
const figureOf = (result, field) => FORMATS[field](result[field]) + (result.unit && isCounter(field) ? "*" : "");
