// A route that can be shown up to any step: its line, its walkers, and the cells that it has spent.
// Drawing.java says how the markup is laid out for this.

class Trail {
  constructor(route, walkers, features, walkerRadius) {
    this.changes = route.held;
    this.line = drawn("trail", route.line);
    this.legs = [...this.line.querySelectorAll("[data-from]")].map((path) => ({
      path,
      from: Number(path.dataset.from),
      walker: Number(path.dataset.walker),
      moves: path.getAttribute("d").split(" "),
    }));
    const keyOrder = drawn("key-order", route.keyOrder);
    this.keySteps = [...keyOrder.children].map((badge) => Number(badge.dataset.step));
    this.timed = [...this.line.querySelectorAll("[data-step]"), ...keyOrder.children];
    this.starts = walkers.map(({ start: [row, column] }) => ({
      x: (column - 0.5) * setup.cell,
      y: (row - 0.5) * setup.cell,
    }));
    this.walkers = walkers.map(({ colour }) =>
      svg("circle", {
        class: "walker",
        r: walkerRadius,
        "stroke-width": walkerRadius / 3,
        style: `fill:${colour ?? "var(--accent)"}`,
      }),
    );
    this.overlay = svg("g", {}, keyOrder, ...this.walkers);
    const icons = iconsByCell(features);
    this.spent = route.spent.map(([row, column, ...steps]) => ({ use: icons.get(nameOf({ row, column })), steps }));
  }

  // How many of the map's nth belonging are held at a step.
  held(step, belonging) {
    return this.changes[belonging].findLast(([from]) => from <= step)?.[1] ?? 0;
  }

  // Shows the route up to a step, or nothing of it before step 0. Returns the cells that the walkers are on.
  show(step) {
    const points = [...this.starts];
    for (const { path, from, walker, moves } of this.legs) {
      const walked = moves.slice(0, Math.max(0, step - from) + 1).join("");
      path.setAttribute("d", walked);
      points[walker] = step > from ? endOf(walked) : points[walker];
    }
    this.walkers.forEach((walker, i) => filled(walker, { cx: points[i].x, cy: points[i].y }));
    this.overlay.classList.toggle("later", step < 0);
    this.timed.forEach((element) => element.classList.toggle("later", element.dataset.step > step));
    this.spent.forEach(({ use, steps }) =>
      use?.classList.toggle("km-spent", steps.filter((at) => at <= step).length % 2 === 1),
    );
    return points.map(cellAt);
  }
}

const cellAt = ({ x, y }) => ({ row: Math.floor(y / setup.cell) + 1, column: Math.floor(x / setup.cell) + 1, side: 1 });
const nameOf = ({ row, column }) => `(${row},${column})`;

const iconsByCell = (features) =>
  new Map(
    [...features.querySelectorAll("use")].map((use) => [
      nameOf(cellAt({ x: use.x.baseVal.value, y: use.y.baseVal.value })),
      use,
    ]),
  );

// Where a path ends that has one absolute move and then relative ones. The browser's answer ignores a last jump.
function endOf(path) {
  const point = { x: 0, y: 0 };
  for (const [, command, first, second = 0] of path.matchAll(/([a-z])(-?\d+)(?:,(-?\d+))?/gi)) {
    point.x += command === "v" ? 0 : Number(first);
    point.y += Number(command === "v" ? first : second);
  }
  return point;
}
