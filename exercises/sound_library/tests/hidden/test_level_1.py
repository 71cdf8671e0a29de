import pytest
from library import Library
from query import QueryError


@pytest.fixture
def library() -> Library:
    library = Library()
    library.add("Door slam", ["wood"])
    library.add("Door creak", ["wood", "lo-fi"])
    library.add("Car door slam", ["metal"])
    library.add("Drive-by, car")
    return library


def test_an_exclusion_stands_alone(library: Library) -> None:
    assert library.search("-door") == [4]
    assert library.search("-unheard") == [1, 2, 3, 4]
    assert library.search("-tag:wood -slam") == [4]


def test_an_exclusion_takes_one_term(library: Library) -> None:
    assert library.search("-slam door") == [2]
    assert library.search("-door | creak") == [2, 4]
    assert library.search("-(door slam)") == [2, 4]
    assert library.search("(door)-slam") == [2]


def test_exclusions_nest(library: Library) -> None:
    assert library.search("-(-car)") == [3, 4]
    assert library.search("door -(slam -tag:metal)") == [2, 3]


def test_hyphens_stay_in_names(library: Library) -> None:
    assert library.search("car -drive-by") == [3]
    assert library.search("door -tag:lo-fi") == [1, 3]
    assert library.search("door-slam | door- slam") == []


def test_a_stray_minus_is_refused(library: Library) -> None:
    for text in ["-", "- door", "--door", "door -", "door - car", "(-)", "-|car", "tag:-wood"]:
        with pytest.raises(QueryError):
            library.search(text)


def test_withdrawn_clips_stay_hidden(library: Library) -> None:
    library.withdraw(4)
    assert library.search("-slam") == [2]
    library.restore(4)
    assert library.search("-slam") == [2, 4]


def test_a_clip_without_words_or_tags_is_found(library: Library) -> None:
    library.add("???")
    assert library.search("-door") == [4, 5]


def test_excluded_words_earn_no_rank(library: Library) -> None:
    assert library.search("door | -car") == [1, 2, 3]
    assert library.search("tag:wood | -(-car)") == [1, 2, 3, 4]


def test_a_word_still_ranks_outside_its_exclusion(library: Library) -> None:
    assert library.search("car | -car") == [3, 4, 1, 2]


def test_tidy_forms(library: Library) -> None:
    for text, tidy in [
        ("-(Door  slam)", "-(door slam)"),
        ("-((car|door))", "-(car | door)"),
        ("(-car) (-(tag:wood))", "-car -tag:wood"),
        ("-((-car))", "-(-car)"),
        ("(door (slam))|(car)", "door slam | car"),
    ]:
        library.save("it", text)
        assert library.show_saved("it") == tidy
        assert library.run_saved("it") == library.search(text)


def test_excluded_tags_are_mentioned(library: Library) -> None:
    library.save("b", "-(car | -tag:wood)")
    library.save("a", "door -tag:wood")
    library.save("c", "-wood")
    assert library.saved_with_tag("wood") == ["a", "b"]


def test_excluded_tags_are_renamed(library: Library) -> None:
    library.save("it", "door -(tag:wood slam) -wood")
    library.rename_tag("wood", "oak")
    assert library.show_saved("it") == "door -(tag:oak slam) -wood"
    assert library.run_saved("it") == [2, 3]
