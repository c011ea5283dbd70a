"""Bring the many spellings of signs, powers and numbers down to one of each."""

import re
import unicodedata

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_SMALL.split())}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_PARTS = {re.sub("y$", "ie", word) + "th": n for word, n in _NUMBERS.items() if n > 3}
_PARTS |= {"half": 2, "halve": 2, "third": 3, "quarter": 4, "fifth": 5, "eighth": 8, "ninth": 9}
_PARTS |= {"twelfth": 12, "hundredth": 100, "thousandth": 1000}
_TENS_WORD = _TENS.replace(" ", "|")
_NUMBER_WORD = (
    rf"\b(?:({_TENS_WORD})[ -](?=(?:{'|'.join(_SMALL.split()[1:10])})\b))?({'|'.join(_NUMBERS)})\b"
)
_PART_WORD = rf"\b(?:({_TENS_WORD})[ -])?({'|'.join(_PARTS)})s?\b"

_SIGNS = str.maketrans("−–—‐⁄∕÷’·٫", "----///'..", "\u200b\u200e\u200f\ufeff")
_ACCURACY = r"d\.? ?p|s\.? ?f|decimal places?|sig[a-z.]* fig[a-z]*"
_REWRITES = {
    r"^\$(.*)\$$|\\(?=%)": r"\1",  # TeX's own signs.
    r" ?\\[dt]?frac ?\{(\d+)\} ?\{(\d+)\}": r" \1/\2",
    rf"(?: to | ?\((?:to )?| )\d ?(?:{_ACCURACY})\.?\)?": "",
    r"\.\.\.|[.,;?]+$|(?<=[a-z ])!+$|^'|[\"“”]": "",
    r"\b(?:approx|ca)\.": "about",
    r"\b(?:minus|negative) (?=[\d.£$])": "-",
    r"\+/?-|plus or minus|give or take": "±",
    r"£ ?(\d*\.\d\d)p\b": r"£\1",  # £0.40p is forty pence.
    r"(?<=\d) ?(?:\$|usd\b)": " dollars",
    r"(?<![a-z])(?:per ?cent(?:age points?)?|pct?|pp)\b": "%",
    # Only where the number stands alone: in arithmetic, such as 2^3*10^2, it is no one number.
    r"^([a-z~≈=$£ ]*-?[\d.,]+) ?[x×*] ?10 ?(?:\^|\*\*) ?\(?([-+]?\d+)\)?(?=[ a-z%]*$)": r"\1e\2",
    r"(?<=\d) ?e ?([-+]?) ?(?=\d)": r"e\1",
}


def tidy(text: str) -> str:
    """The text in lower case, with plain signs, and figures for words.

    >>> tidy("About Twenty-one."), tidy("1.95 × 10⁻³"), tidy("three eighths")
    ('about 21', '1.95e-3', '3/8')
    """
    # These come before normalizing, which would turn 6² into 62 and 1½ into 11/2.
    text = re.sub("[⁻⁺⁰¹²³⁴-⁹]+(?![⁻⁺⁰¹²³⁴-⁹⁄/])", r"^\g<0>", text)
    text = text.replace(" · ", "*").replace(")·", ")*").replace("·(", "*(")  # Else it is a point.
    text = re.sub("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/]", r" \g<0>", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS)
    text = "".join(str(unicodedata.decimal(letter, letter)) for letter in text)
    text = _in_figures(" ".join(text.split()))
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text).strip()
    return text


def _in_figures(text: str) -> str:
    """Numbers in words as figures, and hours with minutes as minutes."""

    def total(times: int, pattern: str, text: str) -> str:
        return re.sub(pattern, lambda n: str(int(n[1]) * times + int(n[2] or 0)), text)

    # § holds the place of a fraction's line until its top is known.
    text = re.sub(_PART_WORD, lambda n: f"§{_NUMBERS.get(n[1], 0) + _PARTS[n[2]]}", text)
    text = re.sub(_NUMBER_WORD, lambda n: str(_NUMBERS.get(n[1], 0) + _NUMBERS[n[2]]), text)
    text = re.sub(r"\ban? (?=§|hundred|thousand|[mb]illion)|^(?=§2$)", "1 ", text)
    text = total(100, r"(?<![\d.,])(\d+) hundred\b(?: (?:and )?(\d\d?)\b)?", text)
    text = total(1000, r"(?<![\d.,])(\d+) thousand,? (?:and )?(\d{1,3})\b", text)
    text = total(60, r"(?<![\d.,])(\d+) ?h(?:ours?|rs?)?,? ?(?:and )?(\d\d?)(?= ?m)", text)
    text = re.sub(r"(?<=\d) point (\d(?: ?\d)*)\b", lambda n: "." + n[1].replace(" ", ""), text)
    return re.sub(r"(?<=\d)[ -]?§", "/", text)
