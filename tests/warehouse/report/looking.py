"""Reading a report's page as its user does."""


def choose(page, name):
    option = page.locator("#chamber option", has_text=name).first.inner_text()
    page.select_option("#chamber", label=option)
    page.wait_for_selector(f'#chamber[data-shown="{option}"]')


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
    return page.locator(".plot:not([hidden])").evaluate_all("""plots => plots
        .filter(plot => plot.querySelector(".main-svg").getBoundingClientRect().right
            > document.documentElement.clientWidth)
        .map(plot => plot.closest("figure").id)""")


def not_drawn(page):
    return {
        figure.get_attribute("id"): figure.locator(".missing").inner_text()
        for figure in page.locator("figure:has(.missing)").all()
    }


def saved(page, key, kind):
    with page.expect_download() as download:
        page.click(f"#{key} button[data-format={kind}]")
    return download.value.suggested_filename, download.value.path().read_bytes()
