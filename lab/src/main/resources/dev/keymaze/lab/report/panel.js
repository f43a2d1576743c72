// One solver on one map, at any moment of its search or its route.

class Panel {
  constructor(map, { result, trace, route, steps }, scale, mostExpanded) {
    Object.assign(this, { result, trace, mostExpanded });
    this.steps = route ? steps : 0;
    this.heat = trace && new Heat(map, trace, scale);
    this.expanded = html("b");
    this.meter = html("i");
    this.where = html("span", { class: "where" });
    this.hand = new Hand(map);
    const notes = [
      result.note,
      result.unit && `* States are ${result.unit}`,
      (trace?.total ?? 0) < result.expanded &&
        (trace ? `Only the first ${count(trace.total)} are shown` : "Not traced"),
      steps && !route && `Its route of ${count(steps)} steps is not drawn`,
    ];
    this.element = html(
      "figure",
      { class: "panel" },
      this.heading(),
      this.stage(map, route),
      this.caption(notes.filter(Boolean)),
    );
  }

  heading() {
    const { solver, status, cost } = this.result;
    const verdict = isFinished(this.result) && cost !== null ? `cost ${price(cost)}` : status.replace("-", " ");
    return html(
      "div",
      { class: "line" },
      html("h3", { title: solver.description }, solver.name),
      html("span", { class: status }, verdict + (status === "found" ? ", unproven" : "")),
    );
  }

  // The heat lies on the floor, under the walls and everything else.
  stage(map, route) {
    const [width, height] = [map.columns * setup.cell, map.rows * setup.cell];
    const layer = (...children) => svg("svg", { class: "km", viewBox: `0 0 ${width} ${height}` }, ...children);
    const ground = drawn("ground", map.picture.ground);
    const features = drawn("features", map.picture.features);
    const floor = layer(ground.firstChild);
    this.trail =
      route &&
      new Trail(route, map.picture.walkers, features, Math.max(setup.cell * 0.3, Math.max(width, height) / 65));
    const top = layer(ground, this.trail?.line ?? "", features, this.trail?.overlay ?? "");
    const label = `Where ${this.result.solver.name} searched, and its route`;
    return html(
      "div",
      { class: "stage", role: "img", "aria-label": label, style: `aspect-ratio:${width}/${height}` },
      floor,
      this.heat?.element ?? "",
      top,
    );
  }

  caption(notes) {
    return html(
      "figcaption",
      {},
      html(
        "div",
        { class: "line" },
        html("span", {}, this.expanded, " expanded"),
        html("span", {}, time(this.result.millis)),
      ),
      html("div", { class: "meter" }, this.meter),
      html("p", { class: "notes now" }, this.where, this.hand.element),
      ...notes.map((note) => html("p", { class: "notes" }, note)),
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
    if (this.tick !== own) {
      this.tick = own;
      this.heat?.show(own, isSearching);
    }
    const walked = Math.max(-1, Math.min(step, this.steps));
    if (this.step !== walked) {
      this.step = walked;
      this.cells = this.trail?.show(walked);
    }
    const isWalking = this.trail && step >= 0;
    this.where.textContent = isWalking
      ? `At ${this.cells.join(" ")}`
      : isSearching
        ? this.expanding(own)
        : "Search over";
    this.hand.show((index) => (isWalking ? this.trail.held(step, index) : (this.trace?.held(own, index) ?? null)));
  }

  expanding(tick) {
    const { blocks, columns, blockSide } = this.trace;
    const corner = (block) => block * blockSide * setup.cell;
    const cell = cellAt({ x: corner(blocks[tick] % columns), y: corner(Math.floor(blocks[tick] / columns)) });
    return tick === 0 ? "Not begun" : `${blockSide === 1 ? "Expanding" : "Near"} ${cell}`;
  }
}
