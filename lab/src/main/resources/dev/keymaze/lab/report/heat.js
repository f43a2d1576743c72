// The colours of a search: a block is warmer as more states are expanded in it, and the frontier has its own.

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
    frontier: shadesOf(byId("frontier"))[0],
  };
}
