// How figures are written, and names put in order.

const collator = new Intl.Collator("en", { numeric: true });

const count = (value) => value.toLocaleString("en");
const counted = (value, noun) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
const price = (cost) => cost.toLocaleString("en", { minimumFractionDigits: Number.isInteger(cost) ? 0 : 8 });
const briefPrice = (cost) => cost.toLocaleString("en", { maximumFractionDigits: 2 });
const rough = (value) =>
  value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });
const time = (ms) =>
  ms < 0.9995 ? `${rough(ms * 1000)} µs` : ms < 999.5 ? `${rough(ms)} ms` : `${rough(ms / 1000)} s`;
const times = (ratio) => `${rough(ratio)}×`;
const timesBest = (ratio) => `${ratio.toFixed(3)}×`;
const sizeOf = (map) => `${map.rows} × ${map.columns}, ${counted(map.keys, "key")}`;

function memory(bytes) {
  const unit = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return bytes ? `${rough(bytes / 1000 ** unit)} ${["B", "kB", "MB", "GB"][unit]}` : "–";
}

// By the field of a result.
const FORMATS = { cost: price, costRatio: timesBest, millis: time, expanded: count, generated: count, bytes: memory };
