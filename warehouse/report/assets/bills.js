// The chosen chamber's closest votes on bills.

function listBills({ bills }) {
  document.getElementById("bills").hidden = !bills.length;
  const cell = (text, className = "") => element("td", { className }, text ?? "");
  document.querySelector("#bills tbody").replaceChildren(...bills.map((bill) => element(
    "tr", {},
    element("td", {}, element("b", {}, bill.bill_number ?? ""), " ", bill.subject ?? ""),
    cell(bill.is_passed ? "Passed" : "Failed"),
    cell(bill.yeas, "figure"), cell(bill.yeas_needed, "figure"), cell(bill.day),
  )));
}
