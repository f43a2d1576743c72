// The section on one map: its solvers side by side, and their results.

const PANELS_AT_FIRST = 3;

// Counts within about a tenth of each other, as a difference of logarithms.
const NEARLY_ALIKE = 0.1;

const openMap = (name) => address.go({ map: name, expanded: null, step: null });

const chosenMap = () =>
  maps.find((map) => map.name === address.get("map")) ??
  maps.find(hasFailure) ??
  maps.find((map) => map.picture) ??
  maps[0];

function setUpOneMap() {
  const menu = byId("map");
  maps.forEach((map) => menu.add(new Option(map.name, map.name)));
  menu.disabled = maps.length === 1;
  menu.onchange = () => openMap(menu.value);
  byId("shown").append(
    ...setup.solvers.map(({ name }) =>
      html("label", {}, Object.assign(html("input", { type: "checkbox" }), { value: name }), name),
    ),
  );
  byId("shown").onchange = () => {
    const hidden = [...byId("shown").querySelectorAll("input:not(:checked)")].map((box) => box.value);
    // With no word in the address, the page would choose again.
    address.go({ hide: hidden.length ? hidden : "" });
  };
  byId("one-map").hidden = false;
}

function showOneMap() {
  const map = chosenMap();
  byId("map").value = map.name;
  byId("size").textContent = map.isValid ? sizeOf(map) : "";
  byId("no-picture").hidden = Boolean(map.picture);
  byId("no-picture").textContent = map.isValid
    ? "This map is not drawn. To see it, compare it by itself."
    : `This map cannot be read: ${map.results[0].note}`;
  byId("results").hidden = !map.isValid;
  showResults(map.isValid ? map.results : []);
  showFailuresOn(map);
  showPanels(map);
}

// Picks the solvers whose searches differ most: any that failed, the most thorough, and then each time the one whose
// count of states is farthest, as a ratio, from those already picked. Counts of other kinds of state come last.
function mostUnlike(results) {
  const size = (result) => Math.log(1 + result.expanded);
  const alike = results.filter((result) => !result.unit);
  const most = Math.max(...alike.map(size));
  const thorough = alike.find((result) => size(result) > most - NEARLY_ALIKE);
  const picked = [...new Set([...results.filter((result) => result.isFailure), thorough])].filter(Boolean);
  const gap = (result) => (result.unit ? -1 : Math.min(...picked.map((other) => Math.abs(size(other) - size(result)))));
  const others = () => results.filter((result) => !picked.includes(result));
  while (others().length) {
    picked.push(others().reduce((best, result) => (gap(result) > gap(best) ? result : best)));
  }
  return picked.slice(0, PANELS_AT_FIRST).map((result) => result.solver.name);
}

function showPanels(map) {
  const searches = (map.picture?.panels ?? [])
    .map((data, i) => ({ ...data, result: map.results[i] }))
    .filter(({ result }) => result.expanded !== null);
  const usual = mostUnlike(searches.map(({ result }) => result));
  const isShown = (name) => (address.get("hide") === null ? usual.includes(name) : !address.all("hide").includes(name));
  for (const box of byId("shown").querySelectorAll("input")) {
    box.parentElement.hidden = !searches.some(({ result }) => result.solver.name === box.value);
    box.checked = box.parentElement.hidden ? !address.all("hide").includes(box.value) : isShown(box.value);
  }

  const shown = searches
    .filter(({ result }) => isShown(result.solver.name))
    .map((search) => ({ ...search, trace: search.trace && new Trace(search.trace) }));
  const traces = shown.map(({ trace }) => trace).filter(Boolean);
  const scale = heatScale(traces);
  const mostExpanded = Math.max(1, ...shown.map(({ result }) => result.expanded));
  const panels = shown.map((search) => new Panel(map, search, scale, mostExpanded));
  byId("panels").replaceChildren(...panels.map((panel) => panel.element));
  showScale(traces[0], scale);
  byId("of-layers").hidden = !map.keys;
  const timed = panels.some((panel) => panel.dangers) ? [UNSAFE_NOW] : [];
  showLegend(map.picture?.legend ?? [], timed, shown.find(({ route }) => route)?.route.legend ?? []);
  byId("panels").classList.toggle("world", map.picture?.parts.length > 0);
  byId("panels").style.setProperty("--aspect", map.columns / map.rows);
  byId("panels").style.setProperty("--columns", map.columns);
  player.load(map, panels);
}

function showScale(trace, { most }) {
  byId("scale").hidden = byId("lesson").hidden = !trace;
  if (trace) {
    byId("block").textContent = trace.blockSide === 1 ? "a cell" : `${trace.blockSide} × ${trace.blockSide} cells`;
    byId("most").textContent = count(most);
  }
}

function showLegend(...legends) {
  byId("legend").replaceChildren(
    ...legends.flat().map((caption) => html("li", {}, icon(caption.icon), caption.meaning)),
  );
}

function showResults(results) {
  const figure = (title, field) =>
    numberColumn(
      title,
      (result) => result[field],
      (value, result) => figureOf(result, field),
    );
  showTable(
    "results",
    [
      { title: "Solver", text: true, value: (result) => result.solver.name },
      { title: "Status", text: true, value: (result) => result.status, style: (result) => result.status },
      figure("Cost", "cost"),
      figure("Over best", "costRatio"),
      figure("Expanded", "expanded"),
      figure("Generated", "generated"),
      figure("Median time", "millis"),
      numberColumn(
        "Spread",
        (result) => result.spread || null,
        (spread) => `± ${time(spread)}`,
      ),
      figure("Memory", "bytes"),
      { title: "Note", text: true, value: (result) => result.note },
    ],
    results,
  );
}
