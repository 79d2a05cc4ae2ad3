import pytest

from graphrec.errors import InputError


@pytest.fixture
def days(read):
    def days(*dates, **options):
        rows = "".join(f'{at},Valve,"{date}"\n' for at, date in enumerate(dates))
        return [record.date for record in read("id,title,date\n" + rows, **options).records]

    return days


@pytest.mark.parametrize(
    "text",
    [
        "2012-10-04",
        "2012/10/4",
        "20121004",
        "20,121,004",
        "2012-10-04T23:59:59.000Z",
        "4 Oct 2012",
        "04-Oct-12",
        "October 4th, 2012",
        "2012年10月4日",
        "41186",
        "41186.5",
        "1349308800",
        "1349308800000",
        "２０１２-10-04",
    ],
)
def test_unambiguous_spellings(days, text):
    assert days(text) == [20121004]


def test_partial_dates_start_their_period_and_impossible_ones_are_skipped(days):
    dates = "2012", "20121000", "00000000", "2012-02-30", "31/31/2012", "10/2012"
    assert days(*dates) == [20120101, 20121001, 20121001]


def test_one_date_anywhere_in_the_file_settles_the_order(days, read):
    assert days("03/04/2020", "21/12/2017") == [20200403, 20171221]
    assert days("6/7/95", "11/18/96") == [19950607, 19961118]
    [record] = read("id,title,date,filing_date\n1,V,03/04/2020,21/12/2017").records
    assert record.date == 20200403


@pytest.mark.parametrize("others", [[], ["21/12/2017", "12/21/2017"], ["21.12.2017"]])
def test_an_unsettled_order_names_the_line_the_value_and_the_fix(days, others):
    with pytest.raises(InputError, match=r"line 3: '03/04/2020'.*--date-order day-first"):
        days("05/05/2020", "03/04/2020", *others)
    assert days("03/04/2020", *others, date_order="month-first")[0] == 20200304


def test_a_chosen_order_that_the_file_contradicts_is_refused(days):
    with pytest.raises(InputError, match="'21/12/2017' is day-first"):
        days("03/04/2020", "21/12/2017", date_order="month-first")


def test_the_filing_date_stands_in_and_the_loss_is_noted(read):
    reading = read("id,title,date,filing_date\n1,V,pending,2019-05-06")
    assert reading.records[0].date == 20190506
    assert any("unreadable date" in note and "line 2" in note for note in reading.notes)


def test_a_collaboration_in_the_future_is_skipped(read):
    reading = read(
        "id,title,date,filing_date\n1,Valve,2091-03-04,\n2,Pump,2091-03-04,2019-01-01\n"
        "3,Tap,2020-03-04,2091-01-01\n"
    )
    assert [record.id for record in reading.records] == ["3"]
    assert reading.skipped_by_reason() == {"a date in the future": 2}
