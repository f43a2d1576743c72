// Puts the page together: one map with its solvers side by side, and then the whole set.

const hiddenSolvers = new Set();
const drawnMaps = maps.filter((map) => map.picture);
const formats = { millis: time, expanded: count, generated: count, bytes: memory };

function showMap(map) {
  const { picture, results } = map;
  byId("map").value = map.index;
  byId("size").textContent = map.size.replace(" x ", " × ");
  byId("legend").innerHTML = picture.legend;

  // One scale for all the panels, or a thorough search would look like a thrifty one.
  const heats = picture.panels.map((panel) => panel.heat).filter(Boolean);
  const most = Math.max(4, ...heats.map((heat) => statesAt(heat, Math.max(...levelsOf(heat)))));
  const ramp = heatRamp(most);
  showScale(heats[0], most);

  const mostExpanded = Math.max(1, ...results.map((result) => result.expanded));
  const searched = results.map((result, i) => [result, picture.panels[i]]).filter(([result]) => result.millis != null);
  const panels = searched.map(([result, data]) => new Panel(picture, data, result, ramp, mostExpanded));
  const shown = panels.filter((panel, i) => !hiddenSolvers.has(searched[i][0].solver));
  byId("panels").replaceChildren(...shown.map((panel) => panel.element));
  player.load(shown);
  showResults(results);
}

function showScale(heat, most) {
  byId("scale").style.visibility = heat ? "" : "hidden";
  if (heat) {
    const block = heat.blockSide === 1 ? "cell" : `block of ${heat.blockSide} × ${heat.blockSide} cells`;
    byId("scale-title").textContent = `States expanded in each ${block}, square-root scale:`;
    byId("scale-top").textContent = rough(Number(most.toPrecision(2)));
  }
}

function showResults(results) {
  const figure = (title, field) => ({ title, value: (result) => result[field], show: formats[field] });
  sortableTable(byId("results"), [
    { title: "Solver", text: true, value: (result) => starred(result.solver) },
    { title: "Status", text: true, value: (result) => result.status, style: (result) => result.status },
    { title: "Cost", value: (result) => result.cost, show: count },
    figure("Expanded", "expanded"),
    figure("Generated", "generated"),
    figure("Median time", "millis"),
    { title: "Spread", value: (result) => result.spread || null, show: (spread) => `± ${time(spread)}` },
    figure("Memory", "bytes"),
    { title: "Note", text: true, value: (result) => result.note },
  ], results);
}

function openMap(map) {
  player.slider.value = 0;
  showMap(map);
}

function setUpOneMap() {
  const chooser = byId("map");
  const redraw = () => showMap(maps[chooser.value]);
  chooser.append(...drawnMaps.map((map) => new Option(map.name, map.index)));
  chooser.disabled = drawnMaps.length === 1;
  chooser.onchange = () => openMap(maps[chooser.value]);
  for (const solver of setup.solvers) {
    const box = html("input", { type: "checkbox", checked: "" });
    box.onchange = () => {
      hiddenSolvers[box.checked ? "delete" : "add"](solver);
      redraw();
    };
    byId("shown").append(html("label", {}, box, " ", solver.name), " ");
  }
  addEventListener("theme", redraw);
  byId("one-map").hidden = false;
  openMap(drawnMaps.find(hasWrongAnswer) ?? drawnMaps[0]);
}

const hasWrongAnswer = (map) => map.results.some((result) => result.status === "wrong");

function showSummary() {
  const ratio = (title, field) => ({ title, value: (row) => row[field], show: (value) => `${rough(value)}×` });
  byId("ratios").textContent = summary.ratios;
  sortableTable(byId("summary"), [
    { title: "Solver", text: true, value: (row) => starred(row.solver) },
    { title: "Solved", value: (row) => row.solved, show: (solved) => `${count(solved)} of ${count(validMaps.length)}` },
    ratio("Time", "time"),
    ratio("Expanded", "expanded"),
    { title: "Otherwise", text: true, value: (row) => row.setbacks },
  ], summary.standings.map((standing, i) => ({ ...standing, solver: setup.solvers[i] })));
}

function mapLink(name, map) {
  return !map.picture ? name : button(name, () => {
    openMap(map);
    scrollTo(0, 0);
  });
}

function showEveryMap() {
  const field = byId("measure").value;
  const solverColumns = setup.solvers.map((solver, i) => {
    const result = (map) => map.results[map.size ? i : 0];
    const value = (map) => (isAnswer(result(map)) ? result(map)[field] : null);
    const least = (map) => Math.min(...map.results.filter(isAnswer).map((other) => other[field]));
    return {
      title: starred(solver),
      value,
      show: formats[field],
      instead: (map) => result(map).status,
      style: (map) => (value(map) === least(map) ? "best" : result(map).status),
      hint: (map) => result(map).note,
    };
  });
  sortableTable(byId("maps"), [
    { title: "Map", text: true, value: (map) => map.name, show: mapLink },
    { title: "Size", text: true, value: (map) => map.size?.replace(" x ", " × ") },
    {
      title: "Cost",
      value: (map) => map.results.find(isAnswer)?.cost,
      show: count,
      instead: (map) => (map.results.some(isAnswer) ? "no route" : "–"),
    },
    ...solverColumns,
  ], maps);
}

function setUpAllMaps() {
  byId("all-maps").hidden = false;
  byId("drawn").textContent = "The least in each row is bold." + (drawnMaps.length === validMaps.length ? ""
    : ` To keep the page small, ${drawnMaps.length} of the maps are drawn; compare any other by itself to see it.`);
  if (validMaps.length) {
    byId("plot").append(solvedPlot());
  }
  if (summary) {
    showSummary();
  }
  byId("measure").onchange = showEveryMap;
  showEveryMap();
}

function showNotes() {
  const wrong = maps.filter(hasWrongAnswer);
  const warnings = [
    ...(wrong.length ? [`A solver is wrong on ${count(wrong.length)} of the maps, first on ${wrong[0].name}.`] : []),
    ...(summary?.warnings ?? ["The comparison was cut short."]),
  ];
  byId("warnings").append(...warnings.map((warning) => html("li", {}, warning)));
  const units = setup.solvers.filter((solver) => solver.unit)
    .map((solver) => `* The states of ${solver.name} are ${solver.unit}, so its counts are not like for like.`);
  document.querySelector("footer").append(...[...units, `${setup.method}. ${setup.machine}.`].map((note) => html("p", {}, note)));
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.onchange = () => dispatchEvent(new Event("theme"));
byId("theme").onclick = () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches;
  style.colorScheme = isDark ? "light" : "dark";
  dispatchEvent(new Event("theme"));
};

showNotes();
if (drawnMaps.length) {
  setUpOneMap();
}
if (maps.length > 1 || !drawnMaps.length) {
  setUpAllMaps();
}
