"""The sheets for real wood, printed to PDF and measured there."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible

MM_PER_POINT = 25.4 / 72
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
# What an ordinary printer leaves blank.
MARGIN = 10


def printed(page, paper, landscape=False):
    """For each sheet: its paper's size, and each path's left, bottom, right and top, in mm."""
    for sheet in pypdfium2.PdfDocument(page.pdf(format=paper, landscape=landscape)):
        paths = sheet.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1)
        yield in_mm(sheet.get_size()), [in_mm(path.get_bounds()) for path in paths]


def in_mm(lengths):
    return [length * MM_PER_POINT for length in lengths]


def count_of(size, paths, tolerance):
    sizes = [sorted([right - left, top - bottom]) for left, bottom, right, top in paths]
    return sum(found == pytest.approx(size, abs=tolerance) for found in sizes)


@pytest.mark.parametrize(("paper", "is_phone"), [("A4", True), ("Letter", False)])
def test_the_sheets_print_at_true_size_upright_or_sideways(new_page, paper, is_phone):
    page = new_page(phone=is_phone, color_scheme="dark")
    page.goto("print")
    expect(page.locator(".print-sheet")).to_have_count(4)
    for landscape in (False, True):
        sheets = list(printed(page, paper, landscape))
        assert len(sheets) == 4
        for (width, height), paths in sheets:
            assert (width, height) == pytest.approx(
                sorted(PAPERS[paper], reverse=landscape), abs=0.5
            )
            assert count_of([0.6, 100], paths, 0.1) == 1
            for left, bottom, right, top in paths:
                assert min(left, bottom, width - right, height - top) >= MARGIN
        # Outlines are measured with their strokes.
        assert [count_of([81, 162], paths, 1) for _, paths in sheets] == [3, 3, 0, 0]
        assert [count_of([50, 80], paths, 0.6) for _, paths in sheets] == [0, 0, 10, 10]


def test_only_the_ticked_sheets_are_printed(desktop):
    desktop.goto("print")
    desktop.get_by_role("checkbox", name="The Market board").uncheck()
    assert [count_of([50, 80], paths, 0.6) for _, paths in printed(desktop, "A4")] == [10, 10]
    assert_accessible(desktop)
