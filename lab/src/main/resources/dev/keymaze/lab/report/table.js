// A table that sorts by any column, and keeps its order in the address. A column has a title, a value(row) to sort by,
// and may have a show(row), a style(row) and a hint(row). Rows with no value come last, whichever way it sorts.

const ROWS_AT_A_TIME = 200;

function showTable(id, columns, rows) {
  const home = byId(id);
  const choice = `sort-${id}`;
  const order = Number(address.get(choice)); // a column, counted from 1, and negative for descending
  const sorted = sortedBy(columns[Math.abs(order) - 1], Math.sign(order), rows);
  const body = html("tbody");
  const more = button("", showMore);

  function head(column, i) {
    const number = i + 1;
    const sort = order === number ? "ascending" : order === -number ? "descending" : "none";
    return html(
      "th",
      { scope: "col", class: column.text ? "text" : "", "aria-sort": sort },
      button(column.title, () => {
        address.go({ [choice]: order === number ? -number : number });
        home.querySelectorAll("th button")[i].focus();
      }),
    );
  }

  function cell(column, row) {
    const style = `${column.text ? "text" : ""} ${column.style?.(row) ?? ""}`;
    return html("td", { class: style, title: column.hint?.(row) ?? "" }, (column.show ?? column.value)(row) ?? "–");
  }

  function showMore() {
    const next = sorted.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME);
    body.append(...next.map((row) => html("tr", {}, ...columns.map((column) => cell(column, row)))));
    more.hidden = body.rows.length === sorted.length;
    more.textContent = `Show more (${count(sorted.length - body.rows.length)} left)`;
  }

  showMore();
  home.replaceChildren(html("table", {}, html("thead", {}, html("tr", {}, ...columns.map(head))), body), more);
}

function sortedBy(column, sign, rows) {
  return !column
    ? rows
    : rows.toSorted((first, second) => {
        const [a, b] = [column.value(first), column.value(second)];
        if (a == null || b == null) {
          return (a == null) - (b == null);
        }
        return sign * (typeof a === "string" ? collator.compare(a, b) : (a > b) - (a < b));
      });
}

// A column of numbers that some rows lack.
const numberColumn = (title, value, format) => ({
  title,
  value,
  show: (row) => (value(row) == null ? null : format(value(row), row)),
});
