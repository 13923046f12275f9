from farmwidgets.ui import charts


def test_a_long_name_is_wrapped_whole_and_stays_text():
    assert charts.literal("Marie-Charlotte de La Fontaine") == "Marie-Charlotte de La<br>Fontaine"
    assert charts.literal("<br>" * 6).split("<br>") == ["&lt;br&gt;" * 5 + "&lt;b", "r&gt;"]
