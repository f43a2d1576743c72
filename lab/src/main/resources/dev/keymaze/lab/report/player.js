// Plays the panels together: their searches on one clock of expansions, and then their routes. A moment counts the
// ticks of the longest search, and goes on to count steps.

const PLAY = { ticksPerSecond: 12, longestSearch: 20, stepsPerSecond: 6, longestRoute: 12 };

const player = {
  map: null,
  panels: [],
  clock: [0],
  ticks: 0,
  last: 0,
  moment: 0,
  frame: 0,

  // Plays on if only the panels have changed.
  load(map, panels) {
    const playsOn = this.frame && map === this.map;
    Object.assign(this, { map, panels });
    this.clock = clockOf(Math.max(0, ...panels.map((panel) => panel.trace?.total ?? 0)));
    this.ticks = this.clock.length - 1;
    const steps = Math.max(0, ...panels.map((panel) => panel.steps));
    this.last = this.ticks + steps;
    byId("tick").max = this.ticks;
    byId("step").max = steps;
    byId("searching").hidden = !this.ticks;
    byId("walking").hidden = !steps;
    byId("controls").hidden = !this.last;
    this.restore();
    if (playsOn && this.moment < this.last) {
      this.play();
    }
  },

  // Shows the moment in the address, or else the start of the search. With no search to play, it shows the route.
  restore() {
    const [expanded, step] = ["expanded", "step"].map((name) => Number.parseInt(address.get(name), 10));
    this.pause();
    this.show(
      expanded >= 0
        ? this.clock.findLastIndex((states) => states <= expanded)
        : step >= 0
          ? this.ticks + step
          : this.ticks
            ? 0
            : this.last,
    );
  },

  show(moment) {
    this.moment = Math.max(0, Math.min(this.last, moment));
    const [tick, step] = [Math.min(this.moment, this.ticks), this.moment - this.ticks];
    this.panels.forEach((panel) => panel.show(tick, step));
    byId("tick").value = tick;
    byId("step").value = step;
    showShare(byId("tick-now"), this.clock[tick], this.clock.at(-1));
    showShare(byId("step-now"), Math.max(0, step), this.last - this.ticks);
  },

  move(moment) {
    this.show(moment);
    const step = this.moment - this.ticks;
    address.note({
      expanded: step < 0 ? this.clock[this.moment] : null,
      step: step >= 0 ? step : null,
    });
  },

  seek(moment) {
    this.pause();
    this.move(moment);
  },

  // In moments a second: slow enough to follow, unless that would take too long.
  speedAt(moment) {
    return moment < this.ticks
      ? Math.max(PLAY.ticksPerSecond, this.ticks / PLAY.longestSearch)
      : Math.max(PLAY.stepsPerSecond, (this.last - this.ticks) / PLAY.longestRoute);
  },

  play() {
    let moment = this.moment === this.last ? 0 : this.moment;
    let then = performance.now();
    const advance = () => {
      const now = performance.now();
      // A long frame must not carry the speed of the search into the route.
      moment = Math.min(
        moment < this.ticks ? this.ticks : this.last,
        moment + (this.speedAt(moment) * (now - then)) / 1000,
      );
      then = now;
      this.frame = requestAnimationFrame(advance);
      this.move(Math.floor(moment));
      if (moment === this.last) {
        this.pause();
      }
    };
    byId("play").textContent = "Pause";
    advance();
  },

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    byId("play").textContent = "Play";
  },

  toggle() {
    this.frame ? this.pause() : this.play();
  },

  // The moments worth stopping at: where a search ends, and where a route takes a key.
  landmarks() {
    const keySteps = this.panels.find((panel) => panel.trail)?.trail.keySteps ?? [];
    return [
      0,
      ...this.panels.map((panel) => panel.trace?.ticks ?? 0),
      ...keySteps.map((step) => this.ticks + step),
      this.last,
    ].sort((a, b) => a - b);
  },
};

// Keeps room for the widest, or the slider beside it would shift under the pointer.
function showShare(output, part, whole) {
  output.value = `${count(part)} of ${count(whole)}`;
  output.style.minWidth = `${2 * count(whole).length + 3}ch`;
}

byId("play").onclick = () => player.toggle();
byId("back").onclick = () => player.seek(player.moment - 1);
byId("on").onclick = () => player.seek(player.moment + 1);
byId("tick").oninput = ({ target }) => player.seek(target.valueAsNumber);
byId("step").oninput = ({ target }) => player.seek(player.ticks + target.valueAsNumber);
