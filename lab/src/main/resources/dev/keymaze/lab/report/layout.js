// Arranges the panels so that the maps are as large as they can be with all of them, and the player, on the screen.

const NARROWEST_PANEL = 160;
const SMALLEST_MAP = 150;

function arrangePanels(map) {
  const grid = byId("panels");
  const most = Math.min(grid.children.length, Math.max(1, Math.floor(grid.clientWidth / NARROWEST_PANEL)));
  const options = multiples(1, most, 1).map((columns) => tryColumns(grid, columns, map.rows / map.columns));
  // If nothing fits, the page scrolls, and as many as can be stand side by side.
  const best = options.filter(({ fits }) => fits).sort((a, b) => b.width - a.width)[0] ?? options.at(-1);
  if (best) {
    setLayout(grid, best);
  }
}

// Measures everything but the maps, since names and notes wrap.
function tryColumns(grid, columns, tallness) {
  setLayout(grid, { columns, width: 0 });
  const widest = grid.querySelector("figcaption").clientWidth;
  const spare = innerHeight - (grid.getBoundingClientRect().bottom + scrollY) - byId("controls").offsetHeight;
  const width = Math.min(widest, spare / Math.ceil(grid.children.length / columns) / tallness);
  const least = Math.min(widest, SMALLEST_MAP / Math.max(1, tallness));
  return { columns, width: Math.floor(Math.max(width, least)), fits: width >= least };
}

function setLayout(grid, { columns, width }) {
  grid.style.setProperty("--columns", columns);
  grid.style.setProperty("--map-width", `${width}px`);
}
