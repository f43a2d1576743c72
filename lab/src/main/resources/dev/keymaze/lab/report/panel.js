// One solver on one map, at any moment of its search or its route.

class Panel {
  constructor(map, { result, trace, route, steps }, scale, mostExpanded) {
    Object.assign(this, { map, result, trace, scale, mostExpanded });
    this.steps = route ? steps : 0;
    this.sheet = new Sheet(map, trace, `Where ${result.solver.name} searched, and its route`);
    // States of another kind need not say which keys they hold, nor measure their estimates as the map does.
    this.layers = trace && map.keys && !result.unit ? new Layers(map, trace, scale) : null;
    this.hasEstimates = trace?.hasEstimates && !result.unit;
    this.expanded = html("b");
    this.waiting = html("span", { class: "waiting" });
    this.meter = html("i");
    this.where = html("span", { class: "where" });
    this.costs = html("p", { class: "costs" });
    this.hand = new Hand(map);
    if (route) {
      const radius = setup.cell * Math.max(0.3, Math.max(map.rows, map.columns) / 65);
      this.trail = new Trail(route, map.picture.walkers, this.sheet.features, radius);
      this.sheet.features.before(this.trail.line);
      this.sheet.top.append(this.trail.overlay);
      if (route.ticks.length) {
        this.dangers = new Dangers(map.picture.dangers, route.ticks, this.sheet.features, radius / (0.3 * setup.cell));
        this.sheet.features.after(this.dangers.element);
      }
    }
    const notes = [
      result.note,
      result.unit && `* Its own kind of state: ${result.unit}`,
      (trace?.total ?? 0) < result.expanded &&
        (trace ? `Only the first ${count(trace.total)} are shown` : "Its search is not drawn"),
      trace?.followed > 0 && `The frontier and the costs are shown for the first ${count(trace.followed)}`,
      steps && !route && `Its route of ${count(steps)} steps is not drawn`,
      this.dangers?.firstMissing > 0 && `Guards and hazards move for the first ${count(this.dangers.firstMissing)} steps`,
    ];
    this.element = html("figure", { class: "panel" }, this.heading(), this.sheet.element, this.caption(notes));
  }

  heading() {
    const { solver, status, cost, lowerBound, millis } = this.result;
    const verdict = isFinished(this.result) && cost !== null ? `cost ${price(cost)}` : status.replace("-", " ");
    // A route that meets its solver's own lower bound is proven after all.
    const doubt = status === "found" && lowerBound < cost ? ", unproven" : "";
    return html(
      "div",
      { class: "line" },
      html("h3", { title: solver.description }, solver.name),
      html("span", {}, html("span", { class: status }, verdict + doubt), ` · ${time(millis)}`),
    );
  }

  caption(notes) {
    return html(
      "figcaption",
      {},
      html("div", { class: "line" }, html("span", {}, this.expanded, " expanded"), this.waiting),
      html("div", { class: "meter" }, this.meter),
      html("p", { class: "now" }, this.where, this.hand.element),
      this.costs,
      this.layers?.element ?? "",
      ...notes.filter(Boolean).map((note) => html("p", { class: "notes" }, note)),
    );
  }

  // The route begins, at step 0, when every search is over.
  show(tick, step) {
    const own = Math.min(tick, this.trace?.ticks ?? 0);
    const isSearching = step < 0 && tick < (this.trace?.ticks ?? 0);
    const expanded = isSearching ? this.trace.clock[own] : this.result.expanded;
    this.expanded.textContent = figureOf({ ...this.result, expanded }, "expanded");
    this.meter.style.width = `${(100 * expanded) / this.mostExpanded}%`;
    // Painting is slow on a large map, and most panels are at rest most of the time.
    if (this.trace && this.tick !== own) {
      this.tick = own;
      this.paint(own);
    }
    const walked = Math.max(-1, Math.min(step, this.steps));
    if (this.step !== walked) {
      this.step = walked;
      this.cells = this.trail?.show(walked);
      this.dangers?.show(walked);
    }
    this.element.classList.toggle("walking", walked > 0);
    if (this.trail && step >= 0) {
      this.showWalkers(step);
    } else {
      this.showState(isSearching && this.trace.samples[own], isSearching ? "Not begun" : "Search over");
    }
  }

  paint(tick) {
    const frontier = this.trace.frontierAt(tick);
    const colours = this.trace.statesBy(tick).map((states) => states && this.scale.colour(states));
    this.waiting.textContent = frontier ? `${count(frontier.length)} on the frontier` : "";
    this.sheet.paint(colours, frontier ?? [], this.scale);
    this.layers?.paint(tick, frontier ?? []);
  }

  showState(state, otherwise) {
    const square = state && this.trace.squareOf(state.block);
    const figures = [
      state && state.cost !== null && `cost so far ${briefPrice(state.cost)}`,
      state && state.estimate !== null && this.hasEstimates && `estimate ${briefPrice(state.estimate)}`,
    ];
    this.where.textContent = square ? `${square.side === 1 ? "Expanding" : "Near"} ${this.placeOf(square)}` : otherwise;
    this.costs.textContent = figures.filter(Boolean).join(", ");
    this.sheet.mark(square);
    this.layers?.mark(square, state?.keys);
    // Of items, a trace knows nothing.
    this.hand.show((index) => (index < this.map.keys ? Number(state?.keys?.[index] ?? 0) : null));
  }

  // On a world, people count rows and columns within a part.
  placeOf({ row, column }) {
    const holds = ([, top, left, rows, columns]) =>
      row >= top && row < top + rows && column >= left && column < left + columns;
    const [name, top, left] = this.map.picture.parts.find(holds) ?? ["", 1, 1];
    return name + nameOf({ row: row - top + 1, column: column - left + 1 });
  }

  showWalkers(step) {
    const held = (index) => this.trail.held(step, index);
    this.where.textContent = `At ${this.cells.map((cell) => this.placeOf(cell)).join(" ")}`;
    this.costs.textContent = "";
    this.sheet.mark(null);
    this.layers?.mark(this.cells[0], Array.from({ length: this.map.keys }, (_, key) => held(key)).join(""));
    this.hand.show(held);
  }
}
