// The section on the whole set: the summary, the plots, and a table of every map.

function showAllMaps() {
  byId("all-maps").hidden = false;
  byId("plots").hidden = !validMaps.length;
  byId("summed-up").hidden = !summary || !validMaps.length;
  showPlots();
  if (summary) {
    showSummary();
  }
  showEveryMap();
}

function showPlots() {
  if (byId("plots").checkVisibility()) {
    showSolvedPlot();
    showGrowthPlot();
  }
}

function showSummary() {
  const figure = (title, field, format) => numberColumn(title, (row) => row[field], format);
  byId("ratios").textContent = summary.ratios;
  showTable(
    "summary",
    [
      { title: "Solver", text: true, value: (row) => row.solver.name },
      figure("Solved", "solved", (solved) => `${count(solved)} of ${count(validMaps.length)}`),
      figure("In common", "paired", count),
      figure("Time", "time", times),
      figure("Expanded", "expanded", times),
      figure("Cost", "cost", timesBest),
      { title: "Remarks", text: true, value: (row) => row.remarks },
    ],
    summary.standings.map((standing, i) => ({ ...standing, solver: setup.solvers[i] })),
  );
}

function showEveryMap() {
  const field = chosen("measure", "millis");
  const drawnMaps = maps.filter((map) => map.picture).length;
  byId("drawn").textContent =
    "Bold marks the best figure among the proven answers. Unproven answers are in italics." +
    (drawnMaps === validMaps.length ? "" : ` To keep the page small, only the ${drawnMaps} maps in blue are drawn.`);
  showTable(
    "maps",
    [
      { title: "Map", text: true, value: (map) => map.name, show: mapLink },
      {
        title: "Size",
        text: true,
        value: (map) => (map.isValid ? map.rows * map.columns : null),
        show: (map) => (map.isValid ? sizeOf(map) : map.results[0].note),
        style: (map) => (map.isValid ? "size" : "invalid"),
      },
      {
        title: "Cost",
        value: (map) => map.results.find(isProven)?.cost,
        show: (map) => leastCost(map.results.find(isProven)),
      },
      ...setup.solvers.map((solver, i) => solverColumn(solver, i, field)),
    ],
    maps,
  );
}

const leastCost = (proof) => proof && (proof.cost === null ? "no route" : price(proof.cost));

function mapLink(map) {
  return filled(
    button(map.name, () => {
      openMap(map.name);
      // The link is drawn anew, so the focus goes to what it led to.
      byId("map-name").focus({ preventScroll: true });
      byId("one-map").scrollIntoView();
    }),
    { class: map.picture ? "link" : "" },
  );
}

function solverColumn(solver, i, field) {
  const result = (map) => map.results[map.isValid ? i : 0];
  const hasFigure = (other) => isFinished(other) && other[field] !== null;
  const rivals = (map) =>
    map.results.filter(
      (other) => isProven(other) && hasFigure(other) && (!isCounter(field) || other.unit === result(map).unit),
    );
  const isBest = (map) =>
    rivals(map).length > 1 &&
    rivals(map).includes(result(map)) &&
    rivals(map).every((other) => other[field] >= result(map)[field]);
  return {
    title: solver.name,
    value: (map) => measured(result(map), field),
    show: (map) =>
      hasFigure(result(map)) ? figureOf(result(map), field) : isFinished(result(map)) ? null : result(map).status,
    style: (map) => (isBest(map) ? "best" : result(map).status),
    hint: (map) => result(map).note,
  };
}
