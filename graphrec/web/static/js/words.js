// Numbers, names and addresses as the pages write them.

import { h } from "./dom.js";

export const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const counted = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

export const percent = (chance) =>
  chance < 0.001 ? "<0.1%" : `${number(Math.min(99, 100 * chance), chance < 0.0995 ? 1 : 0)}%`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

export function initials(name) {
  const words = name.split(/[\s,]+/).filter(Boolean);
  return [words[0] ?? "", words.slice(1).at(-1) ?? ""]
    .map(([first]) => first)
    .join("")
    .toUpperCase();
}

/** A message from the server, with its `commands` set as code. */
export const prose = (text) => text.split("`").map((part, n) => (n % 2 ? h("code", part) : part));

/** The address of a page. It holds ids only. */
export function address(page, ids) {
  const given = Object.entries(ids).filter(([, id]) => id);
  return `#/${page}?${new URLSearchParams(given)}`;
}

export const inventorLink = (id, name, company) =>
  h("a", { href: address("inventors", { id, company }) }, name);

export const companyLink = (id, name) => h("a", { href: address("companies", { id }) }, name);
