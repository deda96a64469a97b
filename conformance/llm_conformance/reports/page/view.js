"use strict";
// The report's data, and the view: the filters and the open cell. The view lives in the address and nowhere else.
// Whatever comes from the report reaches the page as a text node, never as markup.

const byId = (id) => document.getElementById(id);
const { columns, rows, shared, cellKeys, causes, harms, marks, terms } = JSON.parse(byId("data").textContent);
const FILTERS = ["library", "protocol", "outcome", "harm", "invariant", "text", "changed", "cause"];
const OPEN_CELL = ["adapter", "case"];

const columnOf = new Map(columns.map((column) => [column.label, column]));
const rowOf = new Map(rows.map((row) => [row.case, row]));
for (const row of rows) {
  row.cells = row.cells.map((numbers) => {
    const cell = { row };
    for (const [index, key] of cellKeys.entries()) cell[key] = shared[numbers[index]];
    return cell;
  });
}
const cells = rows.flatMap((row) => row.cells);

const cellAt = (adapter, caseId) => rowOf.get(caseId)?.cells.find((cell) => cell.adapter === adapter);
const placeOf = (cell) => ({ adapter: cell.adapter, case: cell.row.case });
const fullName = (column) => `${column.name} ${column.detail}`.trim();
const meaningOf = (name) => (Object.hasOwn(terms, name) ? terms[name] : "");
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function viewAt(hash) {
  const parameters = new URLSearchParams(hash.slice(1));
  return Object.fromEntries([...FILTERS, ...OPEN_CELL].map((key) => [key, parameters.get(key) ?? ""]));
}

function hashOf(view) {
  const keys = [...FILTERS, ...OPEN_CELL].filter((key) => view[key]);
  return `#${new URLSearchParams(keys.map((key) => [key, view[key]]))}`;
}

function searchedText(cell) {
  const charges = cell.charges.flatMap((charge) => [charge.key, charge.message, charge.cause, charge.inheritedFrom]);
  const parts = [cell.row.case, ...cell.row.tags, cell.about.title, cell.about.provider, ...charges, ...cell.notes];
  return parts.join(" ").toLowerCase();
}

function isChosen(charge, view) {
  const isChosenRule = !view.invariant || view.invariant === charge.invariant || view.invariant === charge.level;
  return isChosenRule && (!view.harm || view.harm === charge.harm) && (!view.cause || view.cause === charge.cause);
}

function hasChosenVerdict(cell, view) {
  const outcomes = view.outcome === "failing" ? ["failed", "known"] : [view.outcome];
  if (view.outcome && !outcomes.includes(cell.mark)) return false;
  if (view.changed && !cell.differsFrom.length) return false;
  return !(view.invariant || view.harm || view.cause) || cell.charges.some((charge) => isChosen(charge, view));
}

// `matching` has the cells that pass every filter. `inScope` has all cells of the chosen libraries and cases, whatever
// their verdict, which tells a library with no such failure from one that was not tested.
function select(view) {
  const words = view.text.toLowerCase().split(/\s+/).filter(Boolean);
  const hasWords = (cell) => words.every((word) => (cell.searched ??= searchedText(cell)).includes(word));
  const inScope = [];
  const matching = new Set();
  for (const row of rows) {
    if (view.protocol && row.protocol !== view.protocol) continue;
    const own = row.cells.filter((cell) => !view.library || cell.adapter === view.library);
    const found = own.filter(hasWords);
    if (found.length) inScope.push(...own);
    for (const cell of found) if (hasChosenVerdict(cell, view)) matching.add(cell);
  }
  const shownColumns = columns.filter((column) => !view.library || column.label === view.library);
  return { view, inScope, matching, shownColumns, isFiltered: FILTERS.some((key) => view[key]) };
}

// Children that are false, null or empty are left out.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

const folded = (summary, ...children) => element("details", {}, element("summary", {}, summary), ...children);

function term(name) {
  return meaningOf(name) ? element("button", { type: "button", class: "term", "data-term": name }, name) : name;
}

// `data-jump` names the heading that a link leads to.
function viewLink(view, attributes, ...children) {
  return element("a", { href: hashOf(view), ...attributes }, ...children);
}
