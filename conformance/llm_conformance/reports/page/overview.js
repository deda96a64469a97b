// The top of the page: a row of counts for each library, and its causes.

const summaryMarks = [...document.querySelectorAll("#summary [data-mark]")].map((heading) => heading.dataset.mark);

// The causes of one library that have a matching cell, in their rank. Each gets those cells, the clearest first.
function matchingCauses(column, { view, matching }) {
  const found = [];
  for (const cause of causes.filter((cause) => cause.adapter === column.label)) {
    const isOwn = (charge) => charge.cause === cause.id && isChosen(charge, view);
    const own = cause.cases.map((caseId) => cellAt(cause.adapter, caseId));
    const shown = own.filter((cell) => matching.has(cell) && cell.charges.some(isOwn));
    if (!shown.length) continue;
    // The cause is told by its clearest case. If a filter hides that, the next one speaks for itself.
    const charge = shown[0].charges.find(isOwn);
    const { invariant, level, harm, message } = charge;
    const isClearest = shown[0] === own[0] && invariant === cause.invariant;
    const retold = isClearest ? {} : { title: shown[0].about.title, invariant, level, harm, message };
    found.push({ ...cause, ...retold, cells: shown });
  }
  return found;
}

function libraryName(column) {
  const detail = [column.package !== column.name && column.package, column.detail].filter(Boolean).join(" ");
  return [column.name, " ", element("small", {}, detail)];
}

function countCell({ count, isTested = true, kind, label, view, jump }) {
  if (!count && !isTested) {
    return element("td", {}, element("span", { role: "img", "aria-label": "not tested", title: "not tested" }, "–"));
  }
  const attributes = { class: `count ${kind}`, "aria-label": `${label}, ${count}`, "data-jump": jump };
  return element("td", {}, count ? viewLink(view, attributes, String(count)) : "0");
}

function summaryRow(column, ownCauses, selection) {
  const isOwn = (cell) => cell.adapter === column.label;
  const own = [...selection.matching].filter(isOwn);
  const inScope = selection.inScope.filter(isOwn);
  const basis = own.length ? own : inScope;
  const view = { ...selection.view, library: column.label };
  const name = fullName(column);

  const causeCounts = ["must", "should"].map((level) => ({
    count: ownCauses.filter((cause) => cause.level === level).length,
    isTested: basis.some((cell) => cell.mark !== "skipped" && cell.mark !== "error"),
    kind: `of-${level}`,
    label: `${name}: causes that break a ${level}`,
    view,
    jump: "causes-heading",
  }));
  const harmCounts = harms.map((harm) => ({
    count: own.filter((cell) => cell.charges.some((charge) => charge.harm === harm)).length,
    isTested: basis.some((cell) => cell.tested.includes(harm)),
    kind: "of-harm",
    label: `${name}: ${harm}`,
    view: { ...view, harm },
    jump: "cases-heading",
  }));
  const outcomeCounts = summaryMarks.map((outcome) => ({
    count: own.filter((cell) => cell.mark === outcome).length,
    isTested: inScope.length > 0,
    kind: "of-outcome",
    label: `${name}: ${marks[outcome].label}`,
    view: { ...view, outcome },
    jump: "cases-heading",
  }));

  const row = element("tr", {}, element("th", { scope: "row", class: "name" }, ...libraryName(column)));
  for (const group of [causeCounts, harmCounts, outcomeCounts]) {
    const made = group.map(countCell);
    made[0]?.classList.add("first");
    row.append(...made);
  }
  return row;
}

function causeItem(cause, view, hasBaseline) {
  const first = cause.cells[0];
  const title = cause.title || first.row.case;
  const reach = counted(cause.cells.length, "case");
  const onlyThis = { ...view, library: cause.adapter, cause: cause.id };
  const isMust = (charge) => charge.cause === cause.id && charge.level === "must";
  const musts = cause.cells.filter((cell) => cell.charges.some(isMust)).length;
  const isUnsent = cause.cells.every((cell) => cell.about.sender === "guarded");
  const facts = [
    hasBaseline && cause.outcome === "failed" && element("span", { class: "badge failed" }, term("new")),
    element("span", { class: `badge of-${cause.level}` }, term(cause.harm ?? cause.level)),
    viewLink(onlyThis, { "data-jump": "cases-heading", "aria-label": `${reach} of: ${title}` }, reach),
    musts > 0 && musts < cause.cells.length && element("span", {}, `${musts} as a `, term("must")),
    element("span", {}, term(cause.invariant)),
    cause.inheritedFrom && element("span", {}, term("inherited"), ` from ${cause.inheritedFrom}`),
    isUnsent && element("span", {}, term("no known sender")),
  ];
  return element(
    "li",
    {},
    viewLink({ ...view, ...placeOf(first) }, { class: "title" }, title),
    element("p", { class: "message" }, cause.message),
    element("p", { class: "facts" }, ...facts),
  );
}

// Among many libraries each shows only its worst causes. A library by itself shows every must.
function causesCard(column, ownCauses, { view, shownColumns }) {
  const musts = ownCauses.filter((cause) => cause.level === "must").length;
  const atOnce = shownColumns.length > 2 ? 2 : Math.max(musts, 6);
  const hasBaseline = cells.some((cell) => cell.adapter === column.label && cell.mark === "known");
  const items = ownCauses.map((cause) => causeItem(cause, view, hasBaseline));
  const rest = items.slice(atOnce);
  return element(
    "article",
    {},
    element("h3", {}, ...libraryName(column)),
    element("ol", {}, ...items.slice(0, atOnce)),
    rest.length > 0 && folded(counted(rest.length, "more cause"), element("ol", { start: atOnce + 1 }, ...rest)),
  );
}

function showOverview(selection) {
  const summaryRows = [];
  const cards = [];
  for (const column of selection.shownColumns) {
    const ownCauses = matchingCauses(column, selection);
    summaryRows.push(summaryRow(column, ownCauses, selection));
    if (ownCauses.length) cards.push(causesCard(column, ownCauses, selection));
  }
  const none = selection.isFiltered ? "No cause matches these filters." : "No rule was broken.";
  byId("summary").tBodies[0].replaceChildren(...summaryRows);
  byId("causes").replaceChildren(...(cards.length ? cards : [element("p", { class: "notice" }, none)]));
}
