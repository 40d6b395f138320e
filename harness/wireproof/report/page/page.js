// Filters, panels, keys and theme. Text reaches the page only as text nodes.

const filters = document.getElementById("filters");
const dialog = document.querySelector("dialog");
const panel = document.getElementById("panel");
const sections = [...document.querySelectorAll("main > section")];
const PROBLEM = ".fail, .warn, .model";

// Panels. The format is that of Panels in elements.py.

let lines, panels;

function build(node) {
  if (typeof node === "string") return node;
  if (typeof node === "number") return build(JSON.parse(lines[node]));
  const [tag, attributes, children] = node;
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) element.append(build(child));
  return element;
}

const isPanel = (link) => link.includes("/");
const MISSING = ["No such cell", "This link names a cell that is not in this report. It may be from another run."];

function findPanel(link) {
  lines ??= document.getElementById("panels").textContent.split("\n");
  panels ??= JSON.parse(lines[0]);
  return panels[link] ?? MISSING;
}

// Each panel that is opened is a step in the history, and closing goes back over all of them.
let closing = false;

function followLink() {
  if (closing && isPanel(location.hash)) history.replaceState(null, "", location.pathname + location.search);
  closing = false;
  if (!isPanel(location.hash)) return dialog.close();
  const [title, ...parts] = findPanel(location.hash);
  panel.replaceChildren(build(["h2", { id: "panel-title" }, [title]]), ...parts.map(build));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  panel.focus({ preventScroll: true });
  for (const bytes of panel.querySelectorAll("pre:has(mark)")) {
    bytes.scrollTop = bytes.querySelector("mark").offsetTop - bytes.clientHeight / 3;
  }
}

function openPanel(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || !isPanel(link.hash) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState({ steps: (history.state?.steps ?? 0) + 1 }, "", link.hash);
  followLink();
}

function closePanel(event) {
  event.preventDefault();
  if (closing || !isPanel(location.hash)) return;
  closing = true;
  if (history.state?.steps) history.go(-history.state.steps);
  else followLink();
}

async function copy(button, text) {
  const label = (button.dataset.label ??= button.textContent);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    button.textContent = "The browser refused";
  }
  setTimeout(() => (button.textContent = label), 1500);
}

// A selection that is dragged out of the panel ends in a click on the backdrop too.
const isOutside = ({ target, clientX }) => target === dialog && clientX < dialog.getBoundingClientRect().left;
let pressedOutside = false;

addEventListener("popstate", followLink);
addEventListener("click", openPanel);
dialog.addEventListener("cancel", closePanel);
dialog.addEventListener("pointerdown", (event) => (pressedOutside = isOutside(event)));
dialog.addEventListener("click", (event) => {
  const { target } = event;
  if (target.id === "close" || (pressedOutside && isOutside(event))) closePanel(event);
  else if (target.id === "copy-link") copy(target, location.href);
  else if (target.matches(".copy")) copy(target, target.nextElementSibling.textContent);
});

// Filters. widgets.py says what the data attributes mean.

const rowLimits = new Map();

function isInView({ dataset }, { grade }) {
  return dataset.views?.split(" ").includes(grade || "any") ?? true;
}

function wordsOf(cells) {
  const shown = cells.flatMap((cell) => [...cell.childNodes]).filter((node) => !node.hidden);
  return shown.map((node) => node.textContent).join(" ").toLowerCase();
}

function matchingRows(table, wanted) {
  const heads = [...table.tHead.rows[0].cells];
  const isMatrix = table.matches(".matrix");
  const byColumn = heads.some((head) => head.dataset.subject === wanted.subject);
  const columns = heads.filter((head, at) => !at || !byColumn || head.dataset.subject === wanted.subject);
  const words = wanted.text.toLowerCase().split(/\s+/).filter(Boolean);
  const isFiltered = wanted.subject || wanted.grade || wanted.problems || words.length;
  const holds = (cell, selector) => [...cell.querySelectorAll(selector)].some((chip) => !chip.hidden);
  for (const chip of isMatrix ? table.querySelectorAll("[data-grade]") : []) {
    chip.hidden = Boolean(wanted.grade) && chip.dataset.grade !== wanted.grade;
  }
  const rows = [...table.tBodies[0].rows].filter((row) => {
    if (!isInView(row, wanted)) return false;
    if (wanted.subject ? !byColumn && row.dataset.subject !== wanted.subject : "onRequest" in row.dataset) return false;
    if (!isFiltered) return true;
    const cells = columns.map((head) => row.cells[head.cellIndex]);
    if (isMatrix && !cells.some((cell) => holds(cell, ".chip:not(.none)"))) return false;
    if (wanted.problems && !cells.some((cell) => holds(cell, PROBLEM))) return false;
    const text = words.length ? wordsOf(cells) : "";
    return words.every((word) => text.includes(word));
  });
  for (const [at, head] of heads.entries()) {
    const isEmpty = at && isMatrix && isFiltered && !rows.some((row) => holds(row.cells[at], ".chip:not(.none)"));
    const hidden = Boolean(isEmpty) || !columns.includes(head);
    if (hidden !== head.hidden) for (const row of table.rows) row.cells[at].hidden = hidden;
  }
  return rows;
}

function filterSection(section) {
  const table = section.querySelector("table");
  const more = section.querySelector(".more");
  const matching = matchingRows(table, Object.fromEntries(new FormData(filters)));
  const visible = new Set(matching.slice(0, rowLimits.get(section) ?? Number(section.dataset.step)));
  for (const row of table.tBodies[0].rows) row.hidden = !visible.has(row);
  section.hidden = !matching.length;
  document.querySelector(`nav a[href="#${section.id}"]`).hidden = section.hidden;
  more.hidden = visible.size === matching.length;
  more.textContent = `Show more (${visible.size} of ${matching.length} rows shown)`;
}

function filterAll() {
  rowLimits.clear();
  sections.forEach(filterSection);
  document.getElementById("nothing").hidden = sections.some((section) => !section.hidden);
}

filters.addEventListener("input", filterAll);
filters.addEventListener("submit", (event) => event.preventDefault());
for (const section of sections) {
  const more = section.querySelector(".more");
  more.addEventListener("click", () => {
    rowLimits.set(section, 2 * (rowLimits.get(section) ?? Number(section.dataset.step)));
    filterSection(section);
  });
}

// Keys. Tab reaches every cell, and the arrows move within a table.

function linksIn(elements) {
  return elements.flatMap((element) => [...element.querySelectorAll("a")]).filter((link) => !link.closest("[hidden]"));
}

function neighbour(link, key) {
  const cell = link.closest("td");
  const across = linksIn([cell.parentElement]);
  const down = () => linksIn([...cell.closest("tbody").rows].map((row) => row.cells[cell.cellIndex]));
  const step = (links, by) => links[links.indexOf(link) + by] ?? link;
  const moves = {
    ArrowLeft: () => step(across, -1),
    ArrowRight: () => step(across, 1),
    ArrowUp: () => step(down(), -1),
    ArrowDown: () => step(down(), 1),
    Home: () => across[0],
    End: () => across.at(-1),
  };
  return moves[key]?.();
}

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || dialog.open) return;
  const next = target.matches("main td a") && neighbour(target, key);
  if (next) {
    next.focus();
  } else if (key === "/" && !target.matches("input, select")) {
    filters.elements.text.focus();
  } else {
    return;
  }
  event.preventDefault();
});

// Theme: the system's, until the button says otherwise.

const theme = document.getElementById("theme");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (document.documentElement.dataset.theme ?? (systemIsDark.matches ? "dark" : "light")) === "dark";
const showTheme = () => theme.setAttribute("aria-pressed", isDark());

theme.addEventListener("click", () => {
  document.documentElement.dataset.theme = isDark() ? "light" : "dark";
  showTheme();
});
systemIsDark.addEventListener("change", showTheme);

// On a phone the overview is a list of cards, where each answer needs its question.
for (const cell of document.querySelectorAll(".overview td")) {
  cell.dataset.question = cell.closest("table").tHead.rows[0].cells[cell.cellIndex].textContent;
}

showTheme();
filterAll();
followLink();
