"""The addresses and links of each release still lead where they did."""

import pytest

from tests.browser.driving import LiveExplorer
from tests.released.recorded import figures, recorded, within
from tools.site import SITE, anchors, explorer_pages


@pytest.mark.parametrize("old", recorded("addresses.json"), ids=lambda old: old["address"])
def test_an_address_and_its_anchors_remain(old):
    assert (SITE / old["address"]).is_file()
    assert [name for name in old["anchors"] if name not in anchors(old["address"])] == []


def test_each_explorer_is_on_the_page_it_was():
    for link in recorded("links.json"):
        assert explorer_pages()[link["explorer"]] == link["page"]


@pytest.mark.parametrize("name", ["round_length", "house_rules", "own_dice"])
def test_a_link_opens_on_the_figures_it_did(tab, name):
    for link in (link for link in recorded("links.json") if link["explorer"] == name):
        tab.open(f"{link['page']}?{link['query']}")
        explorer = LiveExplorer(tab.page, name)
        explorer.wait()
        assert within(figures(link["lead"]), figures(explorer.form.locator(".lead").inner_text()))
