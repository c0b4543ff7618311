// Filters the matrix and opens its cells. details.py lays out the data. Text enters the page only as text nodes.

const filters = document.getElementById("filters");
const { q: search, status, shown } = filters.elements;
const dialog = document.querySelector("dialog");
const { cells, texts } = JSON.parse(document.getElementById("details").textContent);

const entries = [...document.querySelectorAll(".matrix button")].map((button) => {
  const column = button.closest("td");
  const backend = button.closest("table").rows[0].cells[column.cellIndex].firstChild.textContent;
  const op = column.parentElement.querySelector("th b").textContent;
  const types = button.firstChild.textContent;
  const key = [backend, op, types].join("/");
  return { button, backend, op, types, key, lower: key.toLowerCase() };
});
let opened;

// The view: a search, a status and an opened cell, kept in the URL's fragment.

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { button, lower } of entries) {
    const wanted = !status.value || button.classList.contains(status.value);
    button.hidden = !(wanted && words.every((word) => lower.includes(word)));
  }
  for (const part of document.querySelectorAll("main section, .matrix tbody tr")) {
    part.hidden = !part.querySelector("button:not([hidden])");
  }
  const count = entries.filter(({ button }) => !button.hidden).length;
  shown.value = count < entries.length ? `${number(count)} of ${number(entries.length)} cells match` : "";
}

function open(entry) {
  opened = entry;
  if (!entry) return dialog.close();
  document.getElementById("opened").textContent = `${entry.op}, ${entry.types}, on ${entry.backend}`;
  document.getElementById("detail").replaceChildren(...detail(entry.button));
  if (!dialog.open) {
    entry.button.focus(); // closing then returns here, also for a cell that a link opened
    dialog.showModal();
  }
  dialog.scrollTop = 0;
}

function save() {
  const view = Object.entries({ q: search.value, status: status.value, cell: opened?.key });
  const fragment = new URLSearchParams(view.filter(([, value]) => value));
  history.replaceState(null, "", "#" + String(fragment).replace(/%(2F|3A|3D|2C)/g, decodeURIComponent));
}

function restore() {
  const view = new URLSearchParams(location.hash.slice(1));
  search.value = view.get("q") ?? "";
  status.value = view.get("status") ?? "";
  if (status.selectedIndex < 0) status.value = "";
  filter();
  open(entries.find(({ key }) => key === view.get("cell")));
}

// An opened cell.

function number(count) {
  return count.toLocaleString("en");
}

/** `name` is a tag, with a class after a dot. Children that are empty or false are left out. */
function element(name, ...children) {
  const [tag, className] = name.split(".");
  const made = Object.assign(document.createElement(tag), className && { className });
  made.append(...children.filter(Boolean));
  return made;
}

function table(className, headings, rows) {
  const row = (tag, values) => element("tr", ...values.map((value) => element(tag, value)));
  return element(`table.${className}`, headings && row("th", headings), ...rows.map((values) => row("td", values)));
}

function detail(button) {
  const [groups, lists, failures, fusions] = cells[button.value];
  const invalid = button.classList.contains("invalid");
  const totals = [1, 2, 3, 4].map((column) => groups.reduce((sum, group) => sum + group[column], 0));
  const counts = (values) => values.map((n, i) => element(n ? (i === 1 ? "b.bad" : "span") : "span.zero", number(n)));
  const more = totals[1] - failures.length;
  const fused = (index) => (fusions[index] ?? []).map((text) => texts[text] || element("span.zero", "–"));
  const byGroup = table(
    "groups",
    [
      ...(invalid ? ["types", "rejected"] : ["group", "passed"]),
      ...["failed", "declined", "not run"],
      ...(fusions.length ? ["kernels in passes", "temporaries"] : []),
    ],
    [
      ...groups.map(([name, ...values], index) => [texts[name], ...counts(values), ...fused(index)]),
      [element("b", "all"), ...counts(totals), ...fused(groups.length)],
    ],
  );
  const about = button.closest("tr").querySelector("th small")?.textContent;
  const remarks = lists.flatMap(([title, rows]) => [
    element("h3", texts[title]),
    table("remarks", null, rows.map(([count, text]) => [number(count), texts[text]])),
  ]);
  return [
    about && element("p", about),
    element(
      "div.overview",
      element(fusions.length ? "div.wide" : "div", element("h3", "Cases"), byGroup),
      remarks.length && element("div", ...remarks),
    ),
    failures.length && element("h3", more ? `${failures.length} of ${number(totals[1])} failures` : "Failures"),
    ...failures.map(failure),
    more && element("p", `${number(more)} more failed. results.jsonl, in the run's folder, has them all.`),
  ].filter(Boolean);
}

function failure(packed) {
  const [id, fault, reason, expected, tensors, cures, output, rerun] = packed.slice(0, -1).map((text) => texts[text]);
  const elements = packed.at(-1).map((row) => row.map((text) => texts[text]));
  const headings = ["index", "saw", "accepted", "inputs"].slice(0, elements.some((row) => row[3]) ? 4 : 3);
  return element(
    "article",
    element("h4", fault, element("code", id)),
    reason && element("p", reason),
    expected && element("p", element("b", "Expected: "), expected),
    tensors && element("pre", tensors),
    elements.length && table("elements", headings, elements.map((row) => row.slice(0, headings.length))),
    cures && element("p", "Would pass with the allowance ", element("code", cures), "."),
    output && element("div", element("small", "The backend printed"), element("pre", output)),
    rerun && copyable(rerun),
  );
}

function copyable(command) {
  const text = element("pre", command);
  const button = element("button", "Copy");
  button.ariaLive = "polite";
  button.onclick = async () => {
    getSelection().selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected"; // a page served over plain HTTP has no clipboard
    }
  };
  button.onblur = () => (button.textContent = "Copy");
  return element("div.rerun", text, button);
}

// Tab visits every cell, so the up and down arrows offer a short cut: the nearest row that has one in this column.
function step(button, direction) {
  const { cellIndex, parentElement: row } = button.closest("td");
  const rows = [...document.querySelectorAll(".matrix tbody tr")];
  for (let index = rows.indexOf(row) + direction; rows[index]; index += direction) {
    const next = rows[index].cells[cellIndex].querySelector("button:not([hidden])");
    if (next) return next.focus();
  }
}

// Long names wrap between words. The HTML holds them whole, for those who search it as text.
const signatures = entries.filter(({ types }) => types.includes("+")).map(({ button }) => button.firstChild);
for (const name of [...signatures, ...document.querySelectorAll(":is(.matrix, .totals) th b")]) {
  name.replaceChildren(...name.textContent.split(/(?<=[+_:,])/).flatMap((part) => [part, element("wbr")]));
}

filters.hidden = false;
filters.onsubmit = (event) => event.preventDefault();
filters.oninput = () => {
  filter();
  save();
};
dialog.onclose = () => {
  if (!dialog.open) opened = undefined;
  save();
};
dialog.onmousedown = (event) => {
  if (event.clientX < dialog.getBoundingClientRect().left) dialog.close();
};
document.querySelector("main").onclick = (event) => {
  const button = event.target.closest(".matrix button");
  if (!button) return;
  open(entries[button.value]);
  save();
};
document.onkeydown = (event) => {
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.key === "/" && event.target !== search) search.focus();
  else if (direction && event.target.matches(".matrix button")) step(event.target, direction);
  else return;
  event.preventDefault();
};
window.onhashchange = restore;
restore();
