// What a cell's dialog shows: the verdict, each charge, the stream beside the library's output, and the commands.

const paragraph = (kind, ...children) => element("p", { class: kind }, ...children);
const markOf = (cell) => element("span", { class: `mark ${cell.mark}`, "aria-hidden": true }, marks[cell.mark].symbol);

function section(heading, explanation, ...children) {
  return element("section", {}, element("h3", {}, heading, " ", element("small", {}, explanation)), ...children);
}

function listing(lines, isAtFault = () => false) {
  const made = lines.map((line, index) => element(isAtFault(line, index) ? "mark" : "span", {}, `${line}\n`));
  return element("pre", { class: "listing" }, ...made);
}

// The stream beside what the library made of it, or beside a gateway's output.
function sides(wire, { events, wireOut }, charges) {
  const frames = charges.filter((charge) => charge.frame !== null).map((charge) => `${charge.frame} `);
  const retry = wire.indexOf("(a retry gets)"); // after a retry, only its frames are judged
  const isAtFault = (line, index) => index > retry && frames.some((frame) => line.startsWith(frame));
  const key = [
    wire.some(isAtFault) && "A shaded frame is one that a charge is about.",
    wire.some((line) => /^\s+\| /.test(line)) &&
      "[Brackets] say how a frame differs from a plain stream's, and | gives it as it was sent.",
  ].filter(Boolean);
  const hint = key.length > 0 && paragraph("", element("small", {}, key.join(" ")));
  const wireIn = section(wireOut ? "Wire in" : "Wire", "the server's answer, by frame", listing(wire, isAtFault), hint);
  const shown = listing(events.length ? events : ["(none)"]);
  if (!wireOut) {
    const made = section("Events", "what the library gave the application", shown);
    return element("div", { class: "sides" }, wireIn, made);
  }
  const isMalformed = (line) => /^\d+>/.test(line);
  const sent = section("Wire out", "what the gateway sent its client", listing(wireOut, isMalformed));
  const both = element("div", { class: "sides" }, wireIn, sent);
  return element("div", {}, both, section("Events", "what a right client makes of that", shown));
}

function copyable(text) {
  const code = element("pre", {}, text);
  const button = element("button", { type: "button", "aria-live": "polite" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
  return element("div", { class: "command" }, code, button);
}

function nextRequest(history) {
  const isAtFault = (line) => line.startsWith(">");
  return history.length > 0 && section("Next request", "the history that was sent back", listing(history, isAtFault));
}

// Only a stream that is not shipped with the suite has its transcript in the report.
function reproduction({ reproduce, transcript }) {
  const file = transcript && folded("Transcript: the stream as a YAML file", copyable(transcript));
  return reproduce && section("Reproduce", "", copyable(reproduce), file);
}

function ownStream(charge) {
  const { stream } = charge;
  if (!stream) return paragraph("", "This happened on another stream than the one below.");
  const evidence = [sides(stream.wire, stream, [charge]), nextRequest(stream.history), reproduction(stream)];
  return folded("This happened on another stream: show it", ...evidence);
}

function source(address) {
  const isWeb = /^https?:\/\//i.test(address);
  return element("li", {}, isWeb ? element("a", { href: address, rel: "noreferrer" }, address) : address);
}

function chargeItem(charge, cell) {
  const cause = causes.find((cause) => cause.adapter === cell.adapter && cause.id === charge.cause);
  const siblings = viewLink(
    { library: cell.adapter, cause: cause.id },
    { "data-jump": "cases-heading" },
    `Show the ${counted(cause.cases.length, "case")} with this cause`,
  );
  const level = charge.level === "must" ? "must: fails the test" : "should: passes unless strict";
  const standing = charge.isKnown ? `${charge.level}: in the baseline` : level;
  const badge = element("span", { class: `badge of-${charge.level}` }, standing);
  return element(
    "li",
    { class: `of-${charge.level}` },
    paragraph("message", charge.message),
    paragraph("faint", badge, " ", element("code", {}, `${charge.key}:`), " ", meaningOf(charge.invariant)),
    charge.inheritedFrom && paragraph("", `Inherited from ${charge.inheritedFrom}. ${terms.inherited}`),
    charge.elsewhere && ownStream(charge),
    charge.answer.length > 0 && paragraph("", charge.answer.join(" ")),
    charge.stack.length > 0 && folded("Where the library raised", listing(charge.stack)),
    paragraph("faint", "Cause ", element("code", {}, cause.id), " ", cause.cases.length > 1 && siblings),
  );
}

function otherRun(other, view) {
  const link = viewLink({ ...view, ...placeOf(other) }, {}, fullName(columnOf.get(other.adapter)));
  const broken = other.charges.map((charge) => charge.key).join(", ");
  const badge = element("span", { class: "badge changed" }, "changed");
  return paragraph("", badge, " Differs from ", link, `: ${marks[other.mark].label}`, broken && ` (${broken})`);
}

function evidenceOf(cell, view) {
  const { about, wire, output, charges, row } = cell;
  const mark = marks[cell.mark];
  const mode = row.case.split("/").length > 2 ? row.case.split("/")[0] : "";
  const shownCharges = charges.filter((charge) => !charge.elsewhere);
  const origin = [
    about.whoSends && paragraph("", `Sender: ${about.whoSends}`),
    about.sources.length > 0 && element("ul", { id: "sources" }, ...about.sources.map(source)),
  ].filter(Boolean);

  return [
    element("p", { id: "place", class: "faint" }, `${fullName(columnOf.get(cell.adapter))} on ${row.case}`),
    element("p", { id: "verdict" }, markOf(cell), " ", element("strong", {}, `${mark.label}.`), ` ${mark.meaning}`),
    ...cell.notes.map((note) => paragraph("note", note)),
    ...cell.differsFrom.map((adapter) => otherRun(cellAt(adapter, row.case), view)),
    charges.length > 0 && element("ul", { id: "charges" }, ...charges.map((charge) => chargeItem(charge, cell))),
    about.description && paragraph("", about.description),
    meaningOf(mode) && paragraph("faint", element("code", {}, `${mode}:`), ` ${meaningOf(mode)}`),
    wire.length + output.events.length > 0 && sides(wire, output, shownCharges),
    nextRequest(output.history),
    output.requests.length > 0 && section("Requests", "what the server took each for", listing(output.requests)),
    output.log && section("Log", "the end of what the gateway printed", listing(output.log)),
    origin.length > 0 && section("Sender and sources", "", ...origin),
    reproduction({ reproduce: cell.aroundCase.join(row.case), transcript: cell.transcript }),
  ].filter(Boolean);
}
