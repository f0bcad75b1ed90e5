"""The search box, as a reader uses it."""

from playwright.sync_api import expect


def found(page, query):
    """The titles of the results, once they are those of `query`."""
    page.eval_on_selector(".site-results [role=status]", "status => status.textContent = ''")
    page.fill("input[type=search]", query)
    expect(page.locator(".site-results [role=status]")).not_to_be_empty()
    return page.locator("[role=option] > b").all_inner_texts()
