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

function findPanel(link) {
  if (!link.includes("/")) return undefined;
  lines ??= document.getElementById("panels").textContent.split("\n");
  panels ??= JSON.parse(lines[0]);
  return panels[link];
}

function followLink() {
  const found = findPanel(location.hash);
  if (!found) return dialog.close();
  const [title, ...parts] = found;
  panel.replaceChildren(build(["h2", { id: "panel-title" }, [title]]), ...parts.map(build));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  panel.focus({ preventScroll: true });
  for (const bytes of panel.querySelectorAll("pre:has(mark)")) {
    bytes.scrollTop = bytes.querySelector("mark").offsetTop - bytes.clientHeight / 3;
  }
}

function closePanel() {
  history.replaceState(null, "", location.pathname + location.search);
  dialog.close();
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

addEventListener("hashchange", followLink);
dialog.addEventListener("cancel", closePanel);
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.id === "close") closePanel();
  else if (target.id === "copy-link") copy(target, location.href);
  else if (target.matches(".copy")) copy(target, target.nextElementSibling.textContent);
});

// Filters.

const rowLimits = new Map();

function admits({ dataset }, { subject, grade }) {
  const otherSubject = subject && dataset.subject !== undefined && dataset.subject !== subject;
  const otherGrade = grade && dataset.grade !== undefined && !dataset.grade.includes(grade);
  return !otherSubject && !otherGrade;
}

function matchingRows(table, wanted) {
  const heads = [...table.tHead.rows[0].cells];
  const shown = heads.map((head) => admits(head, wanted));
  const subjects = heads.filter((head) => head.dataset.subject !== undefined);
  if (subjects.length) {
    for (const row of table.rows) shown.forEach((show, column) => (row.cells[column].hidden = !show));
    if (subjects.every((head) => head.hidden)) return [];
  }
  const names = subjects.map((head) => (head.hidden ? "" : head.dataset.subject)).join(" ");
  const words = wanted.text.toLowerCase().split(/\s+/).filter(Boolean);
  return [...table.tBodies[0].rows].filter((row) => {
    if (!admits(row, wanted)) return false;
    if (wanted.subject && !subjects.length && row.dataset.subject === undefined) return false;
    if (!wanted.problems && !words.length) return true;
    const cells = [...row.cells].filter((cell) => !cell.hidden);
    if (wanted.problems && !cells.some((cell) => cell.querySelector(PROBLEM))) return false;
    const text = `${names} ${cells.map((cell) => cell.textContent).join(" ")}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

function filterSection(section) {
  const table = section.querySelector("table");
  const more = section.querySelector(".more");
  const matching = matchingRows(table, Object.fromEntries(new FormData(filters)));
  const visible = new Set(matching.slice(0, rowLimits.get(section) ?? Number(more.dataset.step)));
  for (const row of table.tBodies[0].rows) row.hidden = !visible.has(row);
  section.hidden = !matching.length;
  document.querySelector(`nav a[href="#${section.id}"]`).hidden = section.hidden;
  more.hidden = visible.size === matching.length;
  more.textContent = `Show more (${visible.size} of ${matching.length} rows shown)`;
  const links = linksIn([...visible]);
  for (const link of links) link.tabIndex = link === links[0] ? 0 : -1;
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
    rowLimits.set(section, 2 * (rowLimits.get(section) ?? Number(more.dataset.step)));
    filterSection(section);
  });
}

// Keys. A table is one stop for Tab, and the arrows move within it.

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
    target.tabIndex = -1;
    next.tabIndex = 0;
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

showTheme();
filterAll();
followLink();
