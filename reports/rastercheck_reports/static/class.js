// Sorts and searches the class's table.

document.documentElement.classList.add("has-scripts");

const body = document.querySelector("#grades tbody");
const rows = [...body.rows];
const search = document.getElementById("search");
const headings = [...document.querySelectorAll("#grades th")];
const collator = new Intl.Collator([document.documentElement.lang], { numeric: true });

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const texts = rows.map((row) => folded(`${row.textContent} ${row.dataset.words}`));

function filter() {
  const words = folded(search.value).split(/\s+/);
  rows.forEach((row, at) => (row.hidden = !words.every((word) => texts[at].includes(word))));
  document.getElementById("shown").textContent = rows.filter((row) => !row.hidden).length;
}

function compare(one, other) {
  if ("number" in one.dataset) return one.dataset.number - other.dataset.number;
  return collator.compare(one.textContent.trim(), other.textContent.trim());
}

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const column = heading.cellIndex;
  for (const each of headings) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  body.append(...[...rows].sort((one, other) => sign * compare(one.cells[column], other.cells[column])));
}

search.addEventListener("input", filter);
for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
for (const button of document.querySelectorAll("[data-search]")) {
  button.addEventListener("click", () => {
    search.value = button.dataset.search;
    filter();
    document.getElementById("grades").scrollIntoView();
  });
}
