// A small copy of the map for each set of keys that a search reaches, with an arrow for the pickup that led to it.

const MOST_KEY_ICONS = 8;

// More would hide the search on so small a map.
const MOST_FEATURES = 40;

class Layers {
  constructor(map, trace, scale) {
    Object.assign(this, { trace, scale });
    this.layers = trace.layers.shown.map((layer) => {
      const held = map.picture.belongings
        .filter((key, i) => layer.keys[i] === "1")
        .sort((a, b) => collator.compare(a.meaning, b.meaning));
      const title = held.length ? `With ${held.map((key) => key.meaning).join(", ")}` : "With no keys";
      const sheet = new Sheet(map, trace, title);
      if (sheet.features.querySelectorAll("use").length > MOST_FEATURES) {
        sheet.features.remove();
      }
      const label =
        held.length && held.length <= MOST_KEY_ICONS
          ? held.map((key) => icon(key.icon))
          : [counted(held.length, "key").replace(/^0/, "no")];
      const element = html("div", { class: "layer", title }, html("p", {}, ...label), sheet.element);
      return { ...layer, sheet, element, arrow: svg("path", { class: "later" }) };
    });
    const rest = trace.layers.count - this.layers.length;
    this.arrows = svg("svg", { class: "arrows" }, ...this.layers.map((layer) => layer.arrow));
    this.element = html(
      "div",
      { class: "layers" },
      ...this.layers.map((layer) => layer.element),
      rest ? html("p", { class: "notes rest" }, `and ${counted(rest, "more layer")}`) : "",
      this.arrows,
    );
    new ResizeObserver(() => this.placeArrows()).observe(this.element);
  }

  // A pickup changes the keys and not the cell, so its arrow joins the same cell of two layers.
  placeArrows() {
    const frame = this.arrows.getBoundingClientRect();
    for (const layer of this.layers) {
      const source = this.layers.find((other) => other !== layer && other.keys === layer.from);
      const pickupOn = ({ sheet }) => {
        const box = sheet.element.getBoundingClientRect();
        const { x, y } = sheet.centreOf(this.trace.squareOf(layer.entrance));
        return { x: box.left - frame.left + x * box.width, y: box.top - frame.top + y * box.height };
      };
      if (source) {
        const [a, b] = [pickupOn(source), pickupOn(layer)];
        const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) / 6, y: (a.y + b.y) / 2 - Math.abs(b.x - a.x) / 6 };
        layer.arrow.setAttribute("d", `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}`);
      }
    }
  }

  paint(tick, frontier) {
    for (const { keys, firstTicks, sheet, element, arrow, tick: reached } of this.layers) {
      const isReached = reached <= tick || keys === this.layers[0].keys;
      element.classList.toggle("unreached", !isReached);
      arrow.classList.toggle("later", !isReached);
      sheet.paint(
        firstTicks.map((first) => (first && first <= tick ? this.scale.colour(1) : 0)),
        frontier.filter((state) => state.keys === keys),
        this.scale,
      );
    }
  }

  // Rings the state in hand, or the walker, in the layer that it is in.
  mark(square, keys) {
    for (const layer of this.layers) {
      const isHere = Boolean(square) && layer.keys === keys;
      layer.sheet.mark(isHere && square);
      layer.element.classList.toggle("current", isHere);
    }
  }
}
