from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import farmwidgets as fw

# fmt: off
READINGS = {
    F(1, 6): ["1/6", "2/12", " 1 / 6 ", "1 in 6", "1 sur 6", "1 chance sur 6", "1 out of 6", "⅙", "1÷6",
              "= 1/6", "１/６", "1/6.", "0.1(6)"],
    F(167, 1000): ["0.167", "0,167", ".167", ",167", "16,7 %", "16.7%", "16,7\u202f%", "0, 167", "16.7 percent", "≈ 0,167"],
    F(671, 1296): ["1-(5/6)^4", "1 − (5/6)⁴", "1-(5/6)**4", "671/1 296", "671/1,296", "1-5^4/6^4"],
    F(1, 2): ["½", "50 pour cent", "2^-1", "3x1/6", "3(1/6)", "3 × 1/6", "0,25/0,5"],
    F(3, 2): ["1½", "1 ½", "1 1/2"],
    F(1296): ["1 296", "1,296.0", "1,296"],
    F(67, 100): ["0·67"],
    F(-4): ["-2^2", "−4"],
    F(512): ["2^3^2"],
}
# fmt: on


@pytest.mark.parametrize(("value", "texts"), READINGS.items())
def test_numbers_as_pupils_type_them(value, texts):
    assert {text: fw.read_number(text) for text in texts} == dict.fromkeys(texts, value)


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("Type a number", ["", "  ", None]),
        ("too big", ["9^9^9^9", "9**9**9", "(9^999)^999", "1^99999999999", "9^999*9^999", "1e99999"]),
        ("too long", ["1" * 121, "(" * 100_000]),
        ("zero", ["1/0", "0^-1", "1 in 0"]),
        ("odds", ["50:50"]),
        ("whole", ["2^0.5"]),
        (
            "can be read",
            ["abc", "1 6", "1/", "(1", "1.2.3", "__import__('os')", "nan", ".", "(" * 120, "1%%"],
        ),
    ],
)
def test_what_is_not_a_number_is_refused_with_its_cause(cause, texts):
    for text in texts:
        with pytest.raises(ValueError, match=cause):
            fw.read_number(text)


@settings(max_examples=500)
@given(st.text("0123456789 .,/%()^-+*½²xin٣", max_size=14) | st.text(max_size=6))
def test_any_text_is_read_or_refused(text):
    try:
        assert isinstance(fw.read_number(text), F)
    except fw.FarmError as error:
        assert error.text("fr")
