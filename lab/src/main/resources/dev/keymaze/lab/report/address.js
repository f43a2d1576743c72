// What the reader has chosen lives in the address, after the #, so that Back, Forward, a reload and a link all work.

// Browsers refuse a page that rewrites its address much more often.
const ADDRESS_MILLIS = 350;

const address = {
  choices: new URLSearchParams(location.hash.slice(1)),
  onchange: () => {},
  timer: 0,

  get(name) {
    return this.choices.get(name);
  },

  all(name) {
    return this.choices.getAll(name);
  },

  // Makes a choice that Back undoes. A value is text, a number, a list of those, or null for none.
  go(changes) {
    this.save();
    history.pushState(null, "", this.with(changes));
    this.onchange();
  },

  // Notes what changes too often to be history, and is already on the screen.
  note(changes) {
    this.with(changes);
    if (!this.timer) {
      this.save();
      this.timer = setTimeout(() => this.save(), ADDRESS_MILLIS);
    }
  },

  with(changes = {}) {
    for (const [name, value] of Object.entries(changes)) {
      this.choices.delete(name);
      [value ?? []].flat().forEach((item) => this.choices.append(name, item));
    }
    return `#${this.choices}`;
  },

  save() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.with() !== (location.hash || "#")) {
      history.replaceState(null, "", this.with());
    }
  },
};

addEventListener("popstate", () => {
  address.choices = new URLSearchParams(location.hash.slice(1));
  address.onchange();
});

// Ties the menu with this id to the address, and returns its value.
function chosen(id, usual) {
  const menu = byId(id);
  menu.value = address.get(id);
  menu.value ||= usual;
  menu.onchange = () => address.go({ [id]: menu.value });
  return menu.value;
}
