// Keeps the page in step with the address. A change of filters is an entry in the history, and so is an open cell.

const filters = byId("filters");
const dialog = byId("details");
const currentView = () => viewAt(location.hash);
const withoutCell = (view) => ({ ...view, adapter: "", case: "" });
let shownFilters = null;

function showFilters(selection, rowCount) {
  const { view, isFiltered } = selection;
  for (const control of filters.querySelectorAll("[name]")) {
    const value = view[control.name];
    // A link may come from another report. What it asks for must still be visible, to be cleared.
    const isUnlisted = control.options && ![...control.options].some((option) => option.value === value);
    if (isUnlisted) control.add(new Option(value, value));
    if (control.type === "checkbox") control.checked = Boolean(value);
    else if (control.value !== value) control.value = value;
    control.classList.toggle("set", Boolean(value));
  }
  byId("shown").value = `${rowCount} of ${counted(rows.length, "case")}`;
  byId("active").textContent = isFiltered ? `(${FILTERS.filter((key) => view[key]).length})` : "";
  byId("clear").setAttribute("aria-disabled", !isFiltered);

  const chosen = [view.harm, view.invariant].filter(meaningOf).map((name) => `${name}: ${meaningOf(name)} `);
  if (view.cause) {
    const cause = causes.find(({ id, adapter }) => id === view.cause && (!view.library || adapter === view.library));
    const remove = viewLink({ ...view, cause: "" }, { "data-jump": "causes-heading" }, "Show all causes");
    chosen.unshift(element("strong", {}, `Cause: ${cause?.title || view.cause}`), " ", remove, " ");
  }
  byId("chosen").replaceChildren(...chosen);
  byId("chosen").hidden = chosen.length === 0;
}

function showCell(cell, view) {
  byId("title").textContent = cell.about.title || cell.row.case;
  byId("evidence").replaceChildren(...evidenceOf(cell, view));
  // Closing gives the focus back to the link that opened the dialog. A shared address has none, so its cell stands in.
  if (document.activeElement === document.body && !dialog.open) cell.link.focus();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("button").focus();
  byId("evidence").scrollTop = 0;
}

function show() {
  const view = currentView();
  const filtersOnly = withoutCell(view);
  if (hashOf(filtersOnly) !== shownFilters) {
    shownFilters = hashOf(filtersOnly);
    const selection = select(filtersOnly);
    showOverview(selection);
    showFilters(selection, showMatrix(selection));
  }
  const cell = cellAt(view.adapter, view.case);
  if (cell) showCell(cell, filtersOnly);
  else dialog.close();
}

function go(view, { replace = false, state = null } = {}) {
  if (hashOf(view) === hashOf(currentView())) return;
  const address = location.href.split("#")[0] + hashOf(view).replace(/^#$/, "");
  if (replace) history.replaceState(state, "", address);
  else history.pushState(state, "", address);
  show();
}

// A link in the dialog takes the place of the dialog's entry, so that Back never meets a cell that was left.
function follow(view) {
  const isOpenedHere = Boolean(view.case) && (!dialog.open || Boolean(history.state?.isOpenedHere));
  const leadsBack = dialog.open && !view.case && hashOf(view) === shownFilters;
  if (leadsBack) dialog.close();
  else go(view, { replace: dialog.open, state: { isOpenedHere } });
}

function leaveCell() {
  const view = currentView();
  if (dialog.open || !view.case) return; // the address has moved on already
  if (history.state?.isOpenedHere) history.back();
  else go(withoutCell(view), { replace: true });
}

function explain(button) {
  const meaning = byId("meaning");
  meaning.textContent = byId("spoken").textContent = button.dataset.meaning ?? meaningOf(button.dataset.term);
  meaning.showPopover();
  const { left, top, bottom } = button.getBoundingClientRect();
  const fitsBelow = bottom + meaning.offsetHeight + 12 < innerHeight;
  const rightmost = document.documentElement.clientWidth - meaning.offsetWidth - 8;
  meaning.style.left = `${scrollX + Math.max(8, Math.min(left, rightmost))}px`;
  meaning.style.top = `${scrollY + (fitsBelow ? bottom + 6 : top - meaning.offsetHeight - 6)}px`;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".term");
  if (button) return explain(button);
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.focus();
  if (cellOfLink.has(link)) follow({ ...currentView(), ...placeOf(cellOfLink.get(link)) });
  else if (!link.closest("nav")) follow(viewAt(link.hash));
  if (link.dataset.jump) {
    measureFilters();
    byId(link.dataset.jump).focus({ preventScroll: true });
    byId(link.dataset.jump).scrollIntoView();
  }
});
document.addEventListener("focusout", () => byId("meaning").hidePopover());

filters.addEventListener("input", ({ target }) => {
  const value = target.type === "checkbox" && !target.checked ? "" : target.value;
  const isTyping = target.name === "text"; // a whole search is one entry
  go({ ...currentView(), [target.name]: value }, { replace: isTyping && history.state?.isTyping, state: { isTyping } });
});
filters.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => go({}));
dialog.addEventListener("close", leaveCell);
dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
window.addEventListener("popstate", show);

// The filters stay at the top of the window. On a phone they start folded.
const isPhone = matchMedia("(max-width: 44rem)");
const foldFilters = () => (byId("controls").open = !isPhone.matches);
const measureFilters = () => document.documentElement.style.setProperty("--bar", `${filters.offsetHeight}px`);
isPhone.addEventListener("change", foldFilters);
new ResizeObserver(measureFilters).observe(filters);
foldFilters();
show();
