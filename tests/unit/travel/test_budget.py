import pytest

from elo.travel.steps.budget import add_up
from elo.travel.steps.currency import Exchange
from elo.travel.trip import Estimate, Source
from tests.unit.travel.walk import TODAY, Walk, city, usd

DOLLARS = Exchange(
    home="USD", home_per_usd=1, local="USD", local_per_home=1, sources=(), payment=()
)


def estimates(**amounts):
    source = Source(kind="assumption", name="assumption", as_of=TODAY)
    return {item: Estimate.around(usd, (1, 1), source) for item, usd in amounts.items()}


def test_the_specifications_figures_total_2360_and_proceed():
    costs = estimates(flight=1000, hotel=560, car=230, activities=150, food=420)
    budget = add_up(costs, 2000, DOLLARS)
    assert (budget.total, budget.status) == (2360, "proceed")


@pytest.mark.parametrize(
    ("total", "limit", "status"),
    [(3000, 2000, "proceed"), (3001, 2000, "too_low"), (3000, 1999.99, "too_low"),
     (1000, 2000, "proceed"), (999, 2000, "excess"), (1000, 2000.01, "excess")],
)  # fmt: skip
def test_a_threshold_is_crossed_only_past_its_edge(total, limit, status):
    costs = estimates(flight=total // 100 * 100, food=total % 100)
    assert add_up(costs, limit, DOLLARS).status == status


def test_a_tenants_ratio_is_exact_at_its_edge():
    assert add_up(estimates(food=115), 100, DOLLARS, too_low=1.15).status == "proceed"
    assert add_up(estimates(food=116), 100, DOLLARS, too_low=1.15).status == "too_low"


def test_a_tenant_can_move_both_thresholds():
    assert Walk(data={"too_low_ratio": 5}).question("budget") is None
    assert Walk(budget=usd(7000), data={"excess_ratio": 1.1}).steps["budget"]["status"] == "excess"


def test_a_reasonable_budget_pauses_only_at_the_overview():
    walk = Walk(budget=usd(5000))
    assert walk.question("budget") is None
    assert len(walk.steps["suggestions"]["points"]) == 7
    assert "over" in walk.question("suggestions").text.splitlines()[-2]


def test_a_small_overrun_is_offered_a_cut_at_the_overview_that_meets_the_budget():
    walk = Walk(budget=usd(5000))
    options = walk.options("suggestions")
    assert list(options) == ["proceed", "change", "stop", "reduce_scope", "change_budget"]
    walk.change(options["reduce_scope"].changes)
    assert walk.steps["budget"]["total"] <= 5000
    assert f"${walk.steps['budget']['total']:,}" in options["reduce_scope"].label
    assert list(walk.options("suggestions")) == ["proceed", "change", "stop"]


def test_a_low_budget_offers_the_five_options_in_order():
    options = Walk().options("budget")
    assert [(code, option.effect, option.asks) for code, option in options.items()] == [
        ("proceed", "approve", None),
        ("change_budget", "change", "trip.budget"),
        ("reduce_scope", "change", None),
        ("change_destination", "change", "trip.destination"),
        ("stop", "cancel", None),
    ]


def test_one_reduction_costs_what_it_promised_and_passes_the_checkpoint():
    walk = Walk()
    offer = walk.options("budget")["reduce_scope"]
    rerun = walk.change(offer.changes)
    assert walk.steps["budget"]["status"] == "proceed"
    assert f"${walk.steps['budget']['total']:,}" in offer.label
    assert rerun.isdisjoint({"advisory", "immigration", "currency"})


def test_a_reduction_keeps_the_nights_when_plainer_lodging_is_enough():
    offer = Walk(budget=usd(3300)).options("budget")["reduce_scope"]
    assert offer.changes == {"trip.comfort": "economy"}


def test_a_hopeless_budget_is_told_so_and_is_not_cut_for_ever():
    walk = Walk(budget=usd(100))
    offer = walk.options("budget")["reduce_scope"]
    assert "still over budget" in offer.label
    walk.change(offer.changes)
    assert "reduce_scope" not in walk.options("budget")


@pytest.mark.parametrize("code", ["upgrade_comfort", "upgrade_stay"])
def test_an_upgrade_costs_what_it_promised_and_fits_the_budget(code):
    walk = Walk(budget=usd(12_000))
    before, offer = walk.steps["budget"]["total"], walk.options("budget")[code]
    walk.change(offer.changes)
    assert before < walk.steps["budget"]["total"] <= 12_000
    assert f"${walk.steps['budget']['total']:,}" in offer.label


def test_a_new_budget_reruns_no_research_and_no_booking():
    assert Walk().change({"trip.budget": usd(6000)}) <= {
        "budget", "suggestions", "activities", "itinerary", "documents",
    }  # fmt: skip


def test_a_change_of_comfort_leaves_the_flight_alone():
    rerun = Walk().change({"trip.comfort": "premium"})
    assert "hotel" in rerun
    assert rerun.isdisjoint({"flight", "destination"})


@pytest.mark.parametrize("currency", ["RUB", "AED", "EUR", "KZT"])
def test_costs_are_in_the_budgets_currency(currency):
    walk = Walk(destination=city("Dubai", "AE"), budget={"amount": 9000, "currency": currency})
    rate, budget = walk.steps["currency"]["home_per_usd"], walk.steps["budget"]
    in_dollars = Walk(destination=city("Dubai", "AE")).steps["budget"]["total"]
    assert rate != 1
    assert budget["currency"] == currency
    assert budget["total"] == pytest.approx(in_dollars * rate, rel=0.01)
