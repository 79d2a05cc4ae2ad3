// Building elements. Text only ever becomes text nodes, so no data can turn into markup.

/** `h("a.name", {href}, "Ada")`. The attributes are optional; `on…` ones add listeners. */
export const h = (tag, ...content) => build("http://www.w3.org/1999/xhtml", tag, content);
export const svg = (tag, ...content) => build("http://www.w3.org/2000/svg", tag, content);

/** Replace an element's children. Arrays are flattened; false, null and "" are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const button = (classes, label, onclick, attributes = {}) =>
  h(`button${classes}`, { type: "button", onclick, ...attributes }, label);

let ids = 0;
export const uniqueId = () => `id-${++ids}`;

function build(namespace, selector, content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS(namespace, tag);
  element.classList.add(...classes.filter(Boolean));
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style")
      Object.assign(element.style, value); // the CSP bars the attribute
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, content);
}
