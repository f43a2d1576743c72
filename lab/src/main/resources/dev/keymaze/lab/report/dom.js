// Makes elements. Users' text only ever goes into the page as text nodes and attribute values.

const byId = (id) => document.getElementById(id);

function filled(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const button = (text, onclick) => Object.assign(html("button", { type: "button" }, text), { onclick });

// The markup was drawn and escaped by keymaze, just as for an SVG file.
const drawn = (style, markup) => Object.assign(svg("g", { class: style }), { innerHTML: markup });

const icon = (markup) => svg("svg", { class: "km icon", viewBox: "-11 -11 22 22" }, drawn("", markup));
