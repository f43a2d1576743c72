// A table that sorts by any column. A column has a title and a value(row), and may have a show(value, row), an
// instead(row) for a missing value, a style(row) and a hint(row). Missing values come last, whichever way it sorts.

const ROWS_AT_A_TIME = 200;
const collator = new Intl.Collator("en", { numeric: true });

function sortableTable(home, columns, rows) {
  const sorted = [...rows];
  const body = html("tbody");
  const more = button("", showMore);
  const heads = columns.map((column, i) =>
    html("th", { scope: "col", class: column.text ? "text" : "" }, button(column.title, () => sortBy(column, heads[i]))));

  function sortBy(column, head) {
    const sign = head.ariaSort === "ascending" ? -1 : 1;
    heads.forEach((other) => other.removeAttribute("aria-sort"));
    head.ariaSort = sign > 0 ? "ascending" : "descending";
    sorted.sort((first, second) => {
      const [a, b] = [column.value(first), column.value(second)];
      if (a == null || b == null) {
        return (a == null) - (b == null);
      }
      return sign * (column.text ? collator.compare(a, b) : a - b);
    });
    body.replaceChildren();
    showMore();
  }

  function cell(column, row) {
    const value = column.value(row);
    const content = value == null ? column.instead?.(row) ?? "–" : column.show?.(value, row) ?? value;
    const style = `${column.text ? "text" : ""} ${column.style?.(row) ?? ""}`;
    return html("td", { class: style, title: column.hint?.(row) ?? "" }, content);
  }

  function showMore() {
    const next = sorted.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME);
    body.append(...next.map((row) => html("tr", {}, ...columns.map((column) => cell(column, row)))));
    more.hidden = body.rows.length === sorted.length;
    more.textContent = `Show more (${count(sorted.length - body.rows.length)} left)`;
  }

  home.replaceChildren(html("table", {}, html("thead", {}, html("tr", {}, ...heads)), body), more);
  showMore();
}

