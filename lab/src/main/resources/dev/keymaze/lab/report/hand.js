// What is held: an icon for each key and item of the map, lit while it is in hand.

class Hand {
  constructor(map) {
    this.slots = map.picture.belongings
      .map((belonging, index) => {
        const amount = html("span");
        const element = html("span", { title: belonging.meaning }, icon(belonging.icon), amount);
        return { index, isItem: index >= map.keys, name: belonging.meaning, amount, element };
      })
      .sort((a, b) => a.isItem - b.isItem || collator.compare(a.name, b.name));
    this.element = html("span", { class: "hand" }, ...this.slots.map((slot) => slot.element));
  }

  // held(index) is how many of the map's nth belonging are in hand, or null if that is not known.
  show(held) {
    for (const { index, isItem, amount, element } of this.slots) {
      element.className = held(index) === null ? "unknown" : held(index) ? "held" : "";
      amount.textContent = isItem ? count(held(index) ?? 0) : "";
    }
  }
}
