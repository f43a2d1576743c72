// Guards and hazards as they are at a step of a route: the cells that are unsafe, and each guard where it has got to.

const UNSAFE_NOW = {
  icon: '<rect class="unsafe km-alarm" x="-8" y="-8" width="16" height="16"/>',
  meaning: "unsafe at this step",
};

class Dangers {
  constructor({ guards, frames }, ticks, features, scale) {
    Object.assign(this, { frames, ticks, scale });
    const icons = iconsByCell(features);
    // A guard's own icon stays behind if it is drawn together with something else.
    this.homes = guards.map(({ isAlone, home: [row, column] }) => (isAlone ? icons.get(nameOf({ row, column })) : null));
    this.guards = guards.map(({ icon }) => drawn("guard", icon));
    this.unsafe = svg("path", { class: "unsafe km-alarm" });
    this.element = svg("g", {}, this.unsafe, ...this.guards);
    this.firstMissing = ticks.findIndex((tick) => !frames[tick]);
  }

  // Before step 0, and past the frames that the page has room for, the map is as it is in a still picture.
  show(step) {
    const frame = this.frames[this.ticks[step]];
    const side = setup.cell;
    this.element.classList.toggle("later", !frame);
    this.homes.forEach((home) => home?.classList.toggle("later", Boolean(frame)));
    if (frame) {
      const square = ([row, column]) => `M${(column - 1) * side} ${(row - 1) * side}h${side}v${side}h${-side}z`;
      const place = ([row, column]) => `translate(${(column - 0.5) * side} ${(row - 0.5) * side}) scale(${this.scale})`;
      this.unsafe.setAttribute("d", frame.unsafe.map(square).join(""));
      this.guards.forEach((guard, i) => guard.setAttribute("transform", place(frame.guards[i])));
    }
  }
}
