import pytest
from library import Library
from query import QueryError


@pytest.fixture
def library() -> Library:
    library = Library()
    library.add("Rain on a tin roof", ["farm"])
    library.add("Rain and traffic", ["city"])
    library.add("Thunder, then rain")
    library.add("Hi-hat, closed", ["music"])
    return library


def test_a_word_is_excluded(library: Library) -> None:
    assert library.search("rain -traffic") == [1, 3]


def test_a_group_is_excluded(library: Library) -> None:
    assert library.search("rain -(tag:city | thunder)") == [1]


def test_an_exclusion_is_saved(library: Library) -> None:
    library.save("period", "Rain   -(Traffic)")
    assert library.show_saved("period") == "rain -traffic"
    assert library.run_saved("period") == [1, 3]


def test_more_words_rank_higher(library: Library) -> None:
    assert library.search("rain | thunder | hi-hat") == [3, 1, 2, 4]


def test_a_withdrawn_clip_is_hidden(library: Library) -> None:
    library.withdraw(2)
    assert library.search("rain") == [1, 3]


def test_a_tag_is_renamed(library: Library) -> None:
    library.save("outside", "rain (tag:city|tag:farm)")
    library.rename_tag("city", "town")
    assert library.show_saved("outside") == "rain (tag:town | tag:farm)"
    assert library.run_saved("outside") == [1, 2]


def test_an_open_bracket_is_refused(library: Library) -> None:
    with pytest.raises(QueryError):
        library.search("(rain")
