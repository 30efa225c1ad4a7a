"""Words that change with the case in which a sentence puts them."""

from collections.abc import Iterable, Mapping


class Inflected(str):
    """Text in its first case, which a template's `{name:dative}` turns into another."""

    __slots__ = ("_forms",)
    _forms: Mapping[str, str]

    def __new__(cls, forms: Mapping[str, str]) -> Inflected:
        """Take the text in each case."""
        self = super().__new__(cls, next(iter(forms.values())))
        self._forms = forms
        return self

    @classmethod
    def of(cls, value: object, cases: Iterable[str]) -> Inflected:
        """Return any value as something that can be put in a case."""
        return value if isinstance(value, Inflected) else cls(dict.fromkeys(cases, str(value)))

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Be copied as plain text."""
        return str, (format(self),)

    def __format__(self, case: str) -> str:
        """Return the text in a case."""
        return self._forms[case or next(iter(self._forms))]


def inflected(forms: Mapping[str, str]) -> str:
    """Return text by case, as plain text if the case makes no difference."""
    return Inflected(forms) if len(set(forms.values())) > 1 else next(iter(forms.values()))
