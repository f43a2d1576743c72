// A copy of the map that a search is painted on. The paint lies on the floor, under the walls and everything else.

class Sheet {
  constructor(map, trace, label) {
    Object.assign(this, { map, trace });
    const [width, height] = [map.columns * setup.cell, map.rows * setup.cell];
    const plate = (child) => svg("svg", { class: "km", viewBox: `0 0 ${width} ${height}` }, child);
    const ground = drawn("ground", map.picture.ground);
    const floor = plate(ground.firstChild);
    this.features = drawn("features", map.picture.features);
    this.top = filled(plate(ground), {}, [this.features]);
    this.ring = html("i", { class: "ring", hidden: "" });
    this.element = html("div", { class: "stage", role: "img", "aria-label": label }, floor, this.top, this.ring);
    if (trace) {
      this.pixels = new ImageData(trace.columns, trace.counts.length / trace.columns);
      // The last blocks may reach past the map.
      const share = (blocks, cells) => `${(100 * blocks * trace.blockSide) / cells}%`;
      const style = `width:${share(this.pixels.width, map.columns)};height:${share(this.pixels.height, map.rows)}`;
      this.canvas = html("canvas", { width: this.pixels.width, height: this.pixels.height, style });
      floor.after(html("div", { class: "heat" }, this.canvas));
    }
  }

  // Paints a pixel for each block, in its colour or, for 0, not at all, and then those of the frontier.
  paint(colours, frontier, scale) {
    const pixels = new Uint32Array(this.pixels.data.buffer);
    pixels.set(colours);
    frontier.forEach(({ block }) => (pixels[block] = scale.frontier));
    this.canvas.getContext("2d").putImageData(this.pixels, 0, 0);
  }

  // Rings a square of cells, or nothing.
  mark(square) {
    this.ring.hidden = !square;
    if (square) {
      const { x, y } = this.centreOf(square);
      const width = `${(110 * square.side) / this.map.columns}%`;
      Object.assign(this.ring.style, { left: `${100 * x}%`, top: `${100 * y}%`, width });
    }
  }

  // In shares of the sheet's width and height.
  centreOf({ row, column, side }) {
    const share = (first, cells) => Math.min(first - 1 + side / 2, cells - 0.5) / cells;
    return { x: share(column, this.map.columns), y: share(row, this.map.rows) };
  }
}
