"use strict";
// Whatever comes from the report reaches the page as a text node, never as markup.
const byId = (id) => document.getElementById(id);
const { cells, wires, harms } = JSON.parse(byId("data").textContent);
const matrix = byId("matrix");
const filters = byId("filters");
const dialog = byId("details");
const links = [...matrix.querySelectorAll("a")];
const cellOf = new Map(links.map((link, index) => [link, cells[index]]));
const columns = [...matrix.tHead.querySelectorAll("[data-adapter]")];
const rows = [...matrix.querySelectorAll("[data-tags]")];
const isShown = (link) => !link.closest("[hidden]");

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function breaks(cell, wanted) {
  if (wanted === "*") return Object.keys(cell.invariants).length > 0;
  if (wanted in harms) return harms[wanted].some((name) => cell.harmful.includes(name));
  return !wanted || wanted in cell.invariants;
}

function applyFilters() {
  const { adapter, protocol, invariant, text } = Object.fromEntries(new FormData(filters));
  const words = text.toLowerCase().split(/\s+/);
  const matches = (cell, row) => {
    const about = [cell.case, cell.title, cell.provider, row.dataset.tags, ...cell.charges].join(" ").toLowerCase();
    return (!adapter || cell.adapter === adapter) && breaks(cell, invariant) && words.every((w) => about.includes(w));
  };
  for (const column of columns) column.hidden = Boolean(adapter) && column.dataset.adapter !== adapter;
  for (const row of rows) {
    const elsewhere = Boolean(protocol) && row.parentElement.dataset.protocol !== protocol;
    row.hidden = elsewhere || ![...row.querySelectorAll("a")].some((link) => matches(cellOf.get(link), row));
    for (const column of columns) row.cells[column.cellIndex].hidden = column.hidden;
  }
  for (const group of matrix.tBodies) group.hidden = !group.querySelector("[data-tags]:not([hidden])");
  byId("shown").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} cases`;
  makeTabStop(links.find(isShown));
}

// The matrix is one stop for the Tab key, and the arrow keys move within it.
function makeTabStop(link) {
  matrix.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  link?.setAttribute("tabindex", "0");
}

function neighbour(link, key) {
  const column = link.parentElement.cellIndex;
  const vertical = key === "ArrowUp" || key === "ArrowDown";
  const line = vertical
    ? links.filter((other) => other.parentElement.cellIndex === column && isShown(other))
    : [...link.closest("tr").querySelectorAll("a")].filter(isShown);
  return line[line.indexOf(link) + (key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1)];
}

function source(address) {
  if (!/^https?:\/\//i.test(address)) return element("span", `${address} `);
  return Object.assign(element("a", address), { href: address, rel: "noreferrer" });
}

function openLinkedCell() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const index = cells.findIndex((cell) => cell.adapter === wanted.get("adapter") && cell.case === wanted.get("case"));
  if (index < 0) return dialog.close();
  const cell = cells[index];
  byId("title").textContent = cell.title || cell.case;
  byId("verdict").textContent = `${cell.adapter} on ${cell.case}: ${cell.verdict}`;
  byId("charges").replaceChildren(...cell.charges.map((line) => element("li", line)));
  byId("wire").textContent = wires[cell.wire].join("\n");
  byId("events").textContent = cell.events.join("\n");
  byId("sources").replaceChildren(cell.sources.length ? `${cell.origin}: ` : "", ...cell.sources.map(source));
  byId("reproduce").textContent = cell.reproduce;
  if (dialog.open) return;
  links[index].focus(); // closing the dialog gives the focus back to it
  dialog.showModal();
}

function selectHarm({ adapter, harm }) {
  Object.entries({ adapter, invariant: harm, protocol: "", text: "" }).forEach(([name, value]) => {
    filters.elements[name].value = value;
  });
  applyFilters();
  filters.scrollIntoView();
}

for (const link of links) link.tabIndex = -1;
filters.addEventListener("input", applyFilters);
filters.addEventListener("reset", () => setTimeout(applyFilters));
filters.addEventListener("submit", (event) => event.preventDefault());
byId("summary").addEventListener("click", ({ target }) => target.dataset.harm && selectHarm(target.dataset));
matrix.addEventListener("focusin", ({ target }) => makeTabStop(target));
matrix.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
  event.preventDefault();
  neighbour(event.target, event.key)?.focus();
});
dialog.addEventListener("close", () => dialog.open || history.replaceState(null, "", location.href.split("#")[0]));
window.addEventListener("hashchange", openLinkedCell);
applyFilters();
openLinkedCell();
