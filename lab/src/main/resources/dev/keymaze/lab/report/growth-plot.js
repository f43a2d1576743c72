// How each solver's time grows with the keys or the size of a map: a dot for each map, and a line through the medians.

const GROUPS_PER_POWER = 5;

const GROWTH = {
  keys: {
    of: (map) => map.keys,
    group: (keys) => keys,
    axis: (all) => countAxis(all.reduce((a, b) => Math.max(a, b))),
  },
  size: {
    of: (map) => Math.log10(map.rows * map.columns),
    group: (power) => Math.round(power * GROUPS_PER_POWER),
    axis: (all) => powerAxis(all, (cells) => cells.toLocaleString("en", { notation: "compact" })),
  },
};

const median = (values) => values.toSorted((a, b) => (a > b) - (a < b))[Math.floor(values.length / 2)];

function showGrowthPlot() {
  const variety = ({ of, group }) => new Set(validMaps.map((map) => group(of(map)))).size;
  const against = chosen("against", variety(GROWTH.keys) >= variety(GROWTH.size) ? "keys" : "size");
  const { of, group, axis } = GROWTH[against];
  const series = setup.solvers.map((solver, i) =>
    validMaps
      .filter((map) => measured(map.results[i], "millis") !== null)
      .map((map) => [of(map), timePower(measured(map.results[i], "millis"))]),
  );
  const up = withRoomForLimit(
    powerAxis(
      series.flat().map(([, y]) => y),
      time,
    ),
  );
  const plot = new Plot(byId("growth-plot"), `Time against ${against}`, axis(validMaps.map(of)), up);
  series.forEach((points, solver) => {
    // Runs that were cut off count, or the line would fall just where the solver begins to fail.
    const medians = [...Map.groupBy(points, ([x]) => group(x)).values()]
      .map((alike) => [median(alike.map(([x]) => x)), median(alike.map(([, y]) => y))])
      .sort(([a], [b]) => a - b);
    plot.marks(solver, "dots", points, "h0");
    plot.line(solver, medians.map(([x, y], i) => `${i ? "L" : "M"}${plot.x(x)} ${plot.y(y)}`).join(""));
    plot.marks(solver, "medians", medians, "h0");
  });
}

function withRoomForLimit(axis) {
  const high = axis.high + 1;
  return !validMaps.some((map) => map.results.some(isCutOff))
    ? axis
    : { ...axis, high, ticks: [...axis.ticks, high], label: (tick) => (tick === high ? "cut off" : axis.label(tick)) };
}
