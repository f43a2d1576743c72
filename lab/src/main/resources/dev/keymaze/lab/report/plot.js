// The frame of a plot, drawn at its real size so that its text stays legible. Each solver's line has its own dashes as
// well as its own colour. An axis has a low and a high end, ticks, and a label(tick).

const SERIES_COLOURS = ["#e69f00", "#1a7fc4", "#009e73", "#cc79a7", "#d5500a", "#56b4e9", "#8560d6"];
const SERIES_DASHES = ["", "9 4", "2 3", "12 3 2 3", "5 5", "16 4"];
const PLOT = { height: 280, left: 58, rightMargin: 26, top: 14, bottom: 252, labelWidth: 52 };

const penOf = (solver) => ({
  class: "series",
  stroke: SERIES_COLOURS[solver % SERIES_COLOURS.length],
  "stroke-dasharray": SERIES_DASHES[solver % SERIES_DASHES.length],
});

class Plot {
  constructor(home, title, across, up) {
    const width = home.clientWidth;
    this.right = width - PLOT.rightMargin;
    this.x = (value) => placed(value, across, PLOT.left, this.right);
    this.y = (value) => placed(value, up, PLOT.bottom, PLOT.top);
    this.picture = svg("svg", { viewBox: `0 0 ${width} ${PLOT.height}`, role: "img", "aria-label": title });
    const every = Math.ceil((across.ticks.length * PLOT.labelWidth) / Math.max(1, this.right - PLOT.left));
    across.ticks
      .filter((tick, i) => i % every === 0)
      .forEach((tick) =>
        this.picture.append(
          svg("path", { class: "rule", d: `M${this.x(tick)} ${PLOT.top}V${PLOT.bottom}` }),
          svg("text", { x: this.x(tick), y: PLOT.bottom + 20, "text-anchor": "middle" }, across.label(tick)),
        ),
      );
    up.ticks.forEach((tick) =>
      this.picture.append(
        svg("path", { class: "rule", d: `M${PLOT.left} ${this.y(tick)}H${this.right}` }),
        svg("text", { x: PLOT.left - 8, y: this.y(tick) + 4, "text-anchor": "end" }, up.label(tick)),
      ),
    );
    home.replaceChildren(this.picture, html("ul", { class: "legend" }, ...setup.solvers.map(seriesName)));
  }

  line(solver, path) {
    this.picture.append(svg("path", { ...penOf(solver), d: path }));
  }

  // Draws the same small path at each point.
  marks(solver, style, points, shape) {
    const path = [...new Set(points.map(([x, y]) => `M${this.x(x)} ${this.y(y)}${shape}`))].join("");
    this.picture.append(svg("path", { class: style, stroke: penOf(solver).stroke, d: path }));
  }
}

function seriesName(solver, i) {
  const isUnproven = validMaps.some((map) => map.results[i].status === "found");
  return html(
    "li",
    {},
    svg("svg", { width: 32, height: 10 }, svg("path", { ...penOf(i), d: "M0 5h32" })),
    solver.name + (isUnproven ? " (unproven)" : ""),
  );
}

// What is past the high end is put there.
const placed = (value, { low, high }, from, to) =>
  Math.round(10 * (from + Math.min(1, (value - low) / (high - low)) * (to - from))) / 10;

const multiples = (low, high, step) =>
  Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, i) => low + i * step);

// For whole numbers from 0: steps of 1, 2 or 5 times a power of ten, six at most.
function countAxis(most) {
  const high = Math.max(1, most);
  const power = 10 ** Math.max(0, Math.floor(Math.log10(high / 6)));
  const step = power * [1, 2, 5, 10].find((factor) => high / (factor * power) <= 6);
  return { low: 0, high, ticks: multiples(0, high, step), label: count };
}

// For logarithms: the powers of ten round those that are finite.
function powerAxis(powers, format) {
  const finite = powers.filter(Number.isFinite).sort((a, b) => a - b);
  const low = Math.floor(finite[0] ?? 0);
  const high = Math.max(low + 1, Math.ceil(finite.at(-1) ?? 0));
  return { low, high, ticks: multiples(low, high, 1), label: (power) => format(10 ** power) };
}

const timePower = (millis) => Math.log10(Math.max(millis, 1e-4));
