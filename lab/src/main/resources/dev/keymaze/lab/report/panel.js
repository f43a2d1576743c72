// One solver on one map: the drawing's layers with heat between them, and a walker that can be put at any step.

// The markup was drawn and escaped by keymaze, just as for an SVG file.
function layer(style, markup) {
  return Object.assign(svg("g", { class: style }), { innerHTML: markup });
}

const levelsOf = (heat) => Uint8Array.from(atob(heat.levels), (letter) => letter.charCodeAt(0));

const statesAt = (heat, level) => 2 ** ((level - 1) / heat.levelsPerDoubling);

// Returns the theme's colour for a number of states. Square roots keep both a little and a lot of searching in view.
function heatRamp(most) {
  const shades = 256;
  const pen = html("canvas", { width: shades, height: 1 }).getContext("2d");
  const gradient = pen.createLinearGradient(0, 0, shades, 0);
  const stops = getComputedStyle(document.querySelector("#scale i")).backgroundImage.match(/rgb\([^)]*\)/g);
  stops.forEach((colour, i) => gradient.addColorStop(i / (stops.length - 1), colour));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, shades, 1);
  const colours = pen.getImageData(0, 0, shades, 1).data;
  return (states) => {
    const shade = Math.round(Math.sqrt((states - 1) / (most - 1)) * (shades - 1));
    return colours.subarray(4 * shade, 4 * shade + 4);
  };
}

function heatImage(heat, ramp) {
  const levels = levelsOf(heat);
  const canvas = html("canvas", { width: heat.columns, height: levels.length / heat.columns });
  const pixels = new ImageData(canvas.width, canvas.height);
  levels.forEach((level, block) => level && pixels.data.set(ramp(statesAt(heat, level)), 4 * block));
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  const block = heat.blockSide * setup.cell;
  return svg("image", { href: canvas.toDataURL(), width: canvas.width * block, height: canvas.height * block });
}

class Panel {
  constructor(picture, data, result, ramp, mostExpanded) {
    this.data = data;
    this.steps = data.route ? data.steps : 0;
    this.where = html("span");
    const [width, height] = [picture.columns * setup.cell, picture.rows * setup.cell];
    const ground = layer("ground", picture.ground);
    if (data.heat) {
      // Walls and sight stay on top of the heat, which a nested svg clips to the map.
      ground.firstChild.after(svg("svg", { width, height, style: "overflow:hidden" }, heatImage(data.heat, ramp)));
    }
    this.features = layer("features", picture.features);
    this.drawing = svg("svg", { class: "km", viewBox: `0 0 ${width} ${height}`, role: "img" }, ground, this.features);
    this.drawing.ariaLabel = `Where ${result.solver.name} searched, and its route`;
    this.keySteps = [];
    if (data.route) {
      this.addRoute(Math.max(setup.cell * 0.3, Math.max(width, height) / 65));
    }
    this.element = html("figure", { class: "panel" }, this.heading(result), this.drawing, this.caption(result, mostExpanded));
  }

  addRoute(radius) {
    const trail = layer("trail", this.data.route);
    const keyOrder = layer("key-order", this.data.keyOrder);
    this.walker = svg("circle", { class: "walker", r: radius, "stroke-width": radius / 3 });
    this.features.before(layer("ahead", this.data.route), trail);
    this.drawing.append(keyOrder, this.walker);
    this.legs = [...trail.querySelectorAll("[data-from]")]
      .map((path) => ({ path, from: Number(path.dataset.from), moves: path.getAttribute("d").split(" ") }));
    this.timed = [...trail.querySelectorAll("[data-step]"), ...keyOrder.children];
    this.keySteps = [...keyOrder.children].map((badge) => Number(badge.dataset.step));
    const icons = new Map([...this.features.querySelectorAll("use")]
      .map((icon) => [cellAt(icon.x.baseVal.value, icon.y.baseVal.value), icon]));
    this.spent = this.data.spent.map(([row, column, ...steps]) => ({ icon: icons.get(`(${row},${column})`), steps }));
  }

  heading(result) {
    const verdict = result.status === "solved" ? `cost ${count(result.cost)}` : result.status.replace("-", " ");
    return html("div", { class: "line" },
      html("h3", { title: result.solver.description }, result.solver.name), html("span", { class: result.status }, verdict));
  }

  caption(result, mostExpanded) {
    const { heat, route, steps } = this.data;
    const notes = [
      result.note,
      result.solver.unit && `States are ${result.solver.unit}`,
      (heat?.total ?? 0) < result.expanded && (heat ? `Heat shows the first ${count(heat.total)} states` : "Not traced"),
      steps && !route && `Its route of ${count(steps)} steps is not drawn`,
    ];
    return html("figcaption", {},
      html("div", { class: "line" },
        html("span", {}, html("b", {}, count(result.expanded)), " expanded"), html("span", {}, time(result.millis))),
      html("div", { class: "meter" }, html("i", { style: `width:${(100 * result.expanded) / mostExpanded}%` })),
      html("p", { class: "notes where" }, this.where),
      ...notes.filter(Boolean).map((note) => html("p", { class: "notes" }, note)));
  }

  show(step) {
    if (!this.walker) {
      return;
    }
    const [row, column] = this.data.start;
    let point = { x: (column - 0.5) * setup.cell, y: (row - 0.5) * setup.cell };
    for (const { path, from, moves } of this.legs) {
      const walked = moves.slice(0, Math.max(0, step - from) + 1).join("");
      path.setAttribute("d", walked);
      point = step > from ? endOf(walked) : point;
    }
    filled(this.walker, { cx: point.x, cy: point.y }, []);
    this.timed.forEach((element) => element.classList.toggle("later", element.dataset.step > step));
    this.spent.forEach(({ icon, steps }) => icon?.classList.toggle("spent", steps.filter((at) => at <= step).length % 2 === 1));
    const keys = this.keySteps.filter((at) => at <= step).length;
    this.where.textContent = `At ${cellAt(point.x, point.y)}`
      + (this.keySteps.length ? `, keys ${keys} of ${this.keySteps.length}` : "");
  }
}

const cellAt = (x, y) => `(${Math.floor(y / setup.cell) + 1},${Math.floor(x / setup.cell) + 1})`;

// Where a path ends that has one absolute move and then relative ones. The browser's answer ignores a last jump.
function endOf(path) {
  const point = { x: 0, y: 0 };
  for (const [, command, first, second = 0] of path.matchAll(/([a-z])(-?\d+)(?:,(-?\d+))?/gi)) {
    point.x += command === "v" ? 0 : Number(first);
    point.y += Number(command === "v" ? first : second);
  }
  return point;
}

