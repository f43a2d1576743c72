// Puts the page together. All of it is drawn from the data and the address, and again whenever the address changes.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function theme() {
  const choice = address.get("theme");
  return choice === "light" || choice === "dark" ? choice : prefersDark.matches ? "dark" : "light";
}

function showPage() {
  document.documentElement.style.colorScheme = theme();
  if (maps.length > 1) {
    showAllMaps();
  }
  if (maps.length) {
    showOneMap();
  }
}

function showNotes() {
  const warnings = summary?.warnings ?? ["The comparison was cut short."];
  byId("warnings").append(...warnings.map((warning) => html("li", {}, warning)));
  const units = new Set(
    validMaps
      .flatMap((map) => map.results)
      .filter((result) => result.unit && result.expanded !== null)
      .map(
        ({ solver, unit }) =>
          `* Where starred, the states of ${solver.name} are ${unit}, so the counts are not like for like.`,
      ),
  );
  document
    .querySelector("footer")
    .append(...[...units, `${setup.method}. ${setup.machine}.`].map((note) => html("p", {}, note)));
}

byId("theme").onclick = () => address.go({ theme: theme() === "dark" ? "light" : "dark" });
address.onchange = prefersDark.onchange = showPage;

showNotes();
showFailures();
if (maps.length) {
  setUpOneMap();
  addEventListener("resize", showPlots);
}
showPage();
