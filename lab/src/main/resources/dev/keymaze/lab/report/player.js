// Plays the panels' routes back together, by slider, button and keyboard.

const player = {
  slider: byId("step"),
  panels: [],
  frame: 0,

  get step() {
    return this.slider.valueAsNumber;
  },

  load(panels) {
    this.pause();
    this.panels = panels;
    this.last = Math.max(0, ...panels.map((panel) => panel.steps));
    this.slider.max = this.last;
    byId("player").hidden = this.last === 0;
    this.show(this.step);
  },

  show(step) {
    this.slider.value = step; // the slider clamps it
    this.panels.forEach((panel) => panel.show(this.step));
    byId("position").value = `step ${count(this.step)} of ${count(this.last)}`;
  },

  // Six steps a second, or faster if the route would take more than twenty seconds.
  play() {
    const from = this.step === this.last ? 0 : this.step;
    const stepsPerMilli = Math.max(6, this.last / 20) / 1000;
    const began = performance.now();
    const advance = () => {
      this.show(from + Math.floor((performance.now() - began) * stepsPerMilli));
      this.frame = requestAnimationFrame(advance);
      if (this.step === this.last) {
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

  // The step that a key press leads to, if it is one of ours.
  target({ key, shiftKey }) {
    const keySteps = this.panels.find((panel) => panel.keySteps.length)?.keySteps ?? [];
    return {
      ArrowLeft: this.step - (shiftKey ? 10 : 1),
      ArrowRight: this.step + (shiftKey ? 10 : 1),
      "[": keySteps.findLast((at) => at < this.step) ?? 0,
      "]": keySteps.find((at) => at > this.step) ?? this.last,
      Home: 0,
      End: this.last,
    }[key];
  },
};

byId("play").onclick = () => player.toggle();
player.slider.oninput = () => {
  player.pause();
  player.show(player.step);
};

addEventListener("keydown", (event) => {
  // Browser shortcuts stay the browser's, and so do all keys once the player is scrolled away. Many layouts type
  // brackets with Alt, so for those no modifier counts.
  const isShortcut = (event.altKey || event.ctrlKey || event.metaKey) && !"[]".includes(event.key);
  if (!player.last || isShortcut || byId("player").getBoundingClientRect().bottom < 0) {
    return;
  }
  const target = player.target(event);
  if (target !== undefined) {
    player.pause();
    player.show(target);
    event.preventDefault();
  } else if (event.key === " " && !event.target.matches("button, select, [type=checkbox]")) {
    player.toggle();
    event.preventDefault();
  }
});

