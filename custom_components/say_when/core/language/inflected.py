"""Words that change with the case in which a sentence puts them."""

from collections.abc import Mapping


class Inflected(str):
    """Text in its first case, which a template's `{name:dative}` turns into another."""

    __slots__ = ("_forms",)
    _forms: Mapping[str, str]

    def __new__(cls, forms: Mapping[str, str]) -> Inflected:
        """Take the text in each case."""
        self = super().__new__(cls, next(iter(forms.values())))
        self._forms = forms
        return self

    def __format__(self, case: str) -> str:
        """Return the text in a case."""
        return self._forms[case or next(iter(self._forms))]
