"""Reading a report's page as its user does."""


def choose(page, name):
    option = page.locator("#chamber option", has_text=name).first.inner_text()
    page.select_option("#chamber", label=option)
    settle(page)


def settle(page):
    page.wait_for_selector('#any-chamber[aria-busy="false"]')


def visit(page, query):
    page.goto(f"{page.url.partition('#')[0].partition('?')[0]}?{query}")
    page.wait_for_selector("body[data-ready]")


def find(page, text):
    """Search, press Enter, and return the names on show."""
    page.fill("#search", text)
    page.press("#search", "Enter")
    settle(page)
    return [row["Member"] for row in listed(page)]


def colleagues(page, side):
    return page.locator(f"#colleagues [data-side={side}] li").all_inner_texts()


def traces(page, key):
    return page.locator(f"#{key} .plot").evaluate("plot => plot.data")


def shown_sql(page, key):
    return "\n".join(page.locator(f"#{key} pre").all_text_contents())


def hovers(page, key):
    return [text for trace in traces(page, key) for text in trace.get("text", [])]


def listed(page):
    """Return the rows on show in the table of members, each as a dictionary by heading."""
    headings = page.locator("#members thead th").all_text_contents()
    rows = page.locator("#members tbody tr:not([hidden])").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )
    return [dict(zip(headings, row, strict=True)) for row in rows]


def ringed(page, key):
    [ring] = [trace for trace in traces(page, key) if trace.get("meta") == "marked"]
    return list(zip(ring["x"], ring["y"], strict=True))


def cut_off(page):
    """Return the figures that reach past the right edge of the page."""
    return page.locator(".plot:visible").evaluate_all("""plots => plots
        .filter(plot => plot.querySelector(".main-svg").getBoundingClientRect().right
            > document.documentElement.clientWidth)
        .map(plot => plot.closest("figure").id)""")


def drawn(page):
    return [figure.get_attribute("id") for figure in page.locator("figure").all()]


def saved(page, key, kind):
    with page.expect_download() as download:
        page.click(f"#{key} button[data-format={kind}]")
    return download.value.suggested_filename, download.value.path().read_bytes()
