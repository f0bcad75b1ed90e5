// Finding and making elements. Text only ever enters a page as text.

const find = (selector, within = document) => within.querySelector(selector);
const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

function make(tag, attributes, ...children) {
  const isDrawn = ["svg", "path", "text"].includes(tag);
  const element = isDrawn
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// An interface label, with each {name} filled from `values`.
function label(key, values = {}) {
  return labels[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

// Starts the element's animation afresh, so that the same roll twice still looks like two.
function replay(element) {
  element.classList.remove("fresh");
  element.getBoundingClientRect();
  element.classList.add("fresh");
}
"ejected_site_tools_common_page_js";
