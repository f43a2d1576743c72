// How many maps each solver finishes within a given time.

function showSolvedPlot() {
  const series = setup.solvers.map((solver, i) =>
    validMaps
      .map((map) => map.results[i])
      .filter(isFinished)
      .map((result) => timePower(result.millis))
      .sort((a, b) => a - b),
  );
  const across = powerAxis(series.flat(), time);
  const plot = new Plot(byId("solved-plot"), "Maps solved against time", across, countAxis(validMaps.length));
  series.forEach((powers, solver) => {
    const stairs = powers.map((power, solved) => `H${plot.x(power)}V${plot.y(solved + 1)}`).join("");
    plot.line(solver, `M${plot.x(powers[0] ?? across.low)} ${plot.y(0)}${stairs}H${plot.right}`);
  });
}
