// Maps solved against time, on a logarithmic axis. Each line has its own dashes as well as its own colour.

const SERIES_COLOURS = ["#e69f00", "#1a7fc4", "#009e73", "#cc79a7", "#d5500a", "#56b4e9", "#8560d6"];
const SERIES_DASHES = ["", "9 4", "2 3", "12 3 2 3", "5 5", "16 4"];
const PLOT = { width: 720, height: 330, left: 48, right: 570, top: 12, bottom: 300, line: 20 };

function solvedPlot() {
  const series = setup.solvers.map((solver, i) => ({
    solver,
    pen: {
      class: "series",
      stroke: SERIES_COLOURS[i % SERIES_COLOURS.length],
      "stroke-dasharray": SERIES_DASHES[i % SERIES_DASHES.length],
    },
    powers: validMaps.map((map) => map.results[i]).filter(isAnswer)
      .map((result) => Math.log10(Math.max(result.millis, 1e-4))).sort((a, b) => a - b),
  }));
  const ends = series.flatMap(({ powers }) => (powers.length ? [powers[0], powers.at(-1)] : []));
  const low = ends.length ? Math.floor(Math.min(...ends)) : 0;
  const high = Math.max(low + 1, Math.ceil(Math.max(...ends)));
  const x = (power) => (PLOT.left + ((power - low) / (high - low)) * (PLOT.right - PLOT.left)).toFixed(1);
  const y = (solved) => PLOT.bottom - (solved / validMaps.length) * (PLOT.bottom - PLOT.top);

  const plot = svg("svg", { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": "Maps solved against time" });
  for (let power = low; power <= high; power++) {
    plot.append(
      svg("path", { class: "rule", d: `M${x(power)} ${PLOT.top}V${PLOT.bottom}` }),
      svg("text", { x: x(power), y: PLOT.bottom + 20, "text-anchor": "middle" }, time(10 ** power)));
  }
  for (let solved = 0; solved <= validMaps.length; solved += roundStep(validMaps.length)) {
    plot.append(
      svg("path", { class: "rule", d: `M${PLOT.left} ${y(solved)}H${PLOT.right}` }),
      svg("text", { x: PLOT.left - 8, y: y(solved) + 4, "text-anchor": "end" }, count(solved)));
  }

  // Names stand where their lines end, pushed apart where those meet.
  let nameY = -Infinity;
  series.sort((a, b) => b.powers.length - a.powers.length || a.powers.at(-1) - b.powers.at(-1));
  series.forEach(({ solver, pen, powers }, i) => {
    const stairs = powers.map((power, solved) => `H${x(power)}V${y(solved + 1).toFixed(1)}`).join("");
    nameY = Math.max(nameY + PLOT.line, Math.min(y(powers.length), PLOT.bottom - PLOT.line * (series.length - 1 - i)));
    plot.append(
      svg("path", { ...pen, d: `M${x(powers[0] ?? low)} ${y(0)}${stairs}H${PLOT.right}` }),
      svg("path", { ...pen, d: `M${PLOT.right + 12} ${nameY}h32` }),
      svg("text", { class: "name", x: PLOT.right + 50, y: nameY + 4 }, solver.name));
  });
  return plot;
}

// 1, 2 or 5 times a power of ten, that cuts a range into at most six parts.
function roundStep(range) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(range / 6)));
  return power * [1, 2, 5, 10].find((factor) => range / (factor * power) <= 6);
}

