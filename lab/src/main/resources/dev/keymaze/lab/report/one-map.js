// The section on one map: its solvers side by side, and their results.

const openMap = (name) => address.go({ map: name, expanded: null, step: null });

const chosenMap = () =>
  maps.find((map) => map.name === address.get("map")) ??
  maps.find(hasWrongAnswer) ??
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
  byId("shown").onchange = () =>
    address.go({ hide: [...byId("shown").querySelectorAll("input:not(:checked)")].map((box) => box.value) });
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
  showPanels(map);
}

function showPanels(map) {
  const searches = (map.picture?.panels ?? [])
    .map((data, i) => ({ ...data, result: map.results[i], trace: data.trace && new Trace(data.trace, map.keys) }))
    .filter(({ result }) => result.expanded !== null);
  const isShown = (name) => !address.all("hide").includes(name);
  for (const box of byId("shown").querySelectorAll("input")) {
    box.checked = isShown(box.value);
    box.parentElement.hidden = !searches.some(({ result }) => result.solver.name === box.value);
  }

  const shown = searches.filter(({ result }) => isShown(result.solver.name));
  const traces = shown.map(({ trace }) => trace).filter(Boolean);
  const scale = heatScale(traces);
  const mostExpanded = Math.max(1, ...shown.map(({ result }) => result.expanded));
  const panels = shown.map((search) => new Panel(map, search, scale, mostExpanded));
  byId("panels").replaceChildren(...panels.map((panel) => panel.element));
  showScale(traces[0], scale);
  showLegend(map.picture?.legend ?? [], shown.find(({ route }) => route)?.route.legend ?? []);
  player.load(panels);
  player.restore();
  arrangePanels(map);
}

function showScale(trace, { most }) {
  byId("scale").hidden = !trace;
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
