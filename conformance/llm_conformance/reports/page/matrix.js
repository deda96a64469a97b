// The table of cases. It is one stop for the Tab key, and the arrow keys move within it.

const MOST_WIDE_COLUMNS = 12;
const matrix = byId("matrix");
const cellOfLink = new Map();
let tabStop = null;

matrix.querySelectorAll("tr.case").forEach((tableRow, index) => (rows[index].element = tableRow));
matrix.querySelectorAll("a").forEach((link, index) => {
  const cell = cells[index];
  cell.link = link;
  cellOfLink.set(link, cell);
  link.href = hashOf(placeOf(cell));
  link.tabIndex = -1;
  link.title = [marks[cell.mark].label, ...cell.charges.map((charge) => charge.key), ...cell.notes].join("\n");
  labelCell(cell, false);
});

function labelCell(cell, isMuted) {
  const label = `${fullName(columnOf.get(cell.adapter))}: ${marks[cell.mark].label}`;
  cell.link.setAttribute("aria-label", isMuted ? `${label}, outside the filters` : label);
  cell.link.classList.toggle("muted", isMuted);
  cell.isMuted = isMuted;
}

function setHidden(node, isHidden) {
  if (node.hidden !== isHidden) node.hidden = isHidden;
}

// Returns the number of rows that are shown.
function showMatrix({ matching, inScope }) {
  // A library that ran none of the chosen cases, as on a protocol that it does not speak, would be a blank column.
  const withCells = new Set(inScope.map((cell) => cell.adapter));
  const isColumnHidden = columns.map((column) => !withCells.has(column.label));
  const hideColumns = (tableRow) => isColumnHidden.forEach((is, index) => setHidden(tableRow.cells[index + 1], is));
  matrix.style.setProperty("--columns", withCells.size);
  byId("cases").classList.toggle("narrow", withCells.size > MOST_WIDE_COLUMNS);
  hideColumns(matrix.tHead.rows[0]);

  const shownRows = new Set([...matching].map((cell) => cell.row));
  for (const row of rows) setHidden(row.element, !shownRows.has(row));
  for (const row of shownRows) {
    hideColumns(row.element);
    for (const cell of row.cells) if (cell.isMuted === matching.has(cell)) labelCell(cell, !matching.has(cell));
  }
  for (const group of matrix.tBodies) {
    const count = group.querySelectorAll("tr.case:not([hidden])").length;
    setHidden(group, count === 0);
    group.style.setProperty("--rows", count);
  }
  byId("cases").hidden = shownRows.size === 0;
  byId("cases").scrollTop = 0;
  byId("nothing").hidden = shownRows.size > 0;
  makeTabStop(cells.find((cell) => matching.has(cell))?.link);
  return shownRows.size;
}

const isShown = (cell) => !cell.link.closest("[hidden]");

function makeTabStop(link) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = link;
  if (tabStop) tabStop.tabIndex = 0;
}

function neighbour(cell, key) {
  const isVertical = key === "ArrowUp" || key === "ArrowDown";
  const line = (isVertical ? cells.filter((other) => other.adapter === cell.adapter) : cell.row.cells).filter(isShown);
  return line[line.indexOf(cell) + (key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1)];
}

matrix.addEventListener("focusin", ({ target }) => makeTabStop(target));
matrix.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
  event.preventDefault();
  neighbour(cellOfLink.get(event.target), event.key)?.link.focus();
});
