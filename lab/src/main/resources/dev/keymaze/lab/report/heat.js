// Paints a search: a pixel for each block, warmer as more states are expanded in it, and the latest in another colour.

const SHADES = 256;

// Samples a gradient of the style sheet, which alone knows the theme's colours.
function shadesOf(element) {
  const pen = html("canvas", { width: SHADES, height: 1 }).getContext("2d");
  const gradient = pen.createLinearGradient(0, 0, SHADES, 0);
  const stops = getComputedStyle(element).backgroundImage.match(/rgb\([^)]*\)/g);
  stops.forEach((colour, i) => gradient.addColorStop(i / (stops.length - 1), colour));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, SHADES, 1);
  return new Uint32Array(pen.getImageData(0, 0, SHADES, 1).data.buffer);
}

// One scale for all the panels, or a thorough search would look like a thrifty one. Square roots keep both a little
// and a lot of searching in view.
function heatScale(traces) {
  const most = Math.max(4, ...traces.map((trace) => Math.max(...trace.counts)));
  const shades = shadesOf(byId("ramp"));
  return {
    most,
    colour: (states) => shades[Math.round(Math.sqrt((states - 1) / (most - 1)) * (SHADES - 1))],
    latest: getComputedStyle(byId("latest")).backgroundColor,
  };
}

class Heat {
  constructor(map, trace, scale) {
    Object.assign(this, { trace, scale });
    const [width, height] = [trace.columns, trace.counts.length / trace.columns];
    // The last blocks may reach past the map.
    const share = (blocks, cells) => `${(100 * blocks * trace.blockSide) / cells}%`;
    const style = `width:${share(width, map.columns)};height:${share(height, map.rows)}`;
    this.canvas = html("canvas", { width, height, style });
    this.pixels = new ImageData(width, height);
    this.element = html("div", { class: "heat" }, this.canvas);
  }

  show(tick, isSearching) {
    const pen = this.canvas.getContext("2d");
    const colours = new Uint32Array(this.pixels.data.buffer);
    colours.set(this.trace.statesBy(tick).map((states) => states && this.scale.colour(states)));
    pen.putImageData(this.pixels, 0, 0);
    // A front that has swept an area is about as long as its square root.
    const latest = isSearching ? Math.min(tick, 2 * Math.sqrt(colours.filter(Boolean).length)) : 0;
    pen.fillStyle = this.scale.latest;
    for (let age = 0; age < latest; age++) {
      const block = this.trace.blocks[tick - age];
      pen.fillRect(block % this.trace.columns, Math.floor(block / this.trace.columns), 1, 1);
    }
  }
}
