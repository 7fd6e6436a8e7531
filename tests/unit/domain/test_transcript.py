import sys
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elo.domain.workflows.transcript import CycleError, Node, Utterance, collect

seeded = settings(derandomize=True, deadline=None, database=None)


def node(name, parents="", *timestamps, error=None):
    said = [Utterance("user", f"{name}{at}", at) for at in timestamps]
    return Node(name, tuple(parents), said, error)


def contents(transcript):
    return [message.content for message in transcript.messages]


def test_a_diamond_gives_its_root_once_and_its_branches_by_time():
    hello, hi = Utterance("user", "Hello", 1000), Utterance("assistant", "Hi", 2000)
    hey = Utterance("assistant", "Hey", 2500)
    graph = [
        Node("D", ["C", "B"]),
        Node("C", ["A"], [hey]),
        Node("B", ["A"], [hi]),
        Node("A", [], [hello]),
    ]
    transcript = collect(graph, "D")
    assert transcript.messages == (hello, hi, hey)
    assert (transcript.is_complete, transcript.has_errors) == (True, False)
    assert transcript.warning is None


def test_a_failed_upstream_node_warns_and_does_not_block():
    graph = [node("A", "", 1, error="API timeout"), node("B", "A"), node("X", error="elsewhere")]
    assert collect(graph, "B").as_json() == {
        "messages": [{"role": "user", "content": "A1", "timestamp": 1, "id": None}],
        "has_errors": True,
        "error_nodes": ["A"],
        "is_complete": False,
        "warning": "Upstream nodes have errors: A.",
        "omitted": 0,
    }


def test_a_missing_parent_makes_the_transcript_incomplete():
    transcript = collect([node("B", "A", 1), node("C", "B")], "C")
    assert (contents(transcript), transcript.is_complete) == (["B1"], False)
    assert transcript.warning == "Upstream nodes are missing: A."


def test_a_warning_stays_short_however_many_nodes_failed():
    graph = [Node(str(n), [str(n - 1)] if n else [], error="down") for n in range(101)]
    transcript = collect(graph, "100")
    assert len(transcript.error_nodes) == 100
    assert transcript.warning.endswith(": 90, 91, 92, 93, 94, 95, 96, 97, 98, 99 and 90 more.")


def test_clock_skew_does_not_put_an_answer_before_its_question():
    graph = [node("Q", "", 9), node("A", "Q", 5), node("T", "A")]
    assert contents(collect(graph, "T")) == ["Q9", "A5"]


def test_parallel_branches_interleave_by_time_even_behind_a_silent_node():
    graph = [node("A", "", 1, 4), node("S"), node("B", "S", 2, 3), node("T", "AB", 0)]
    assert contents(collect(graph, "T")) == ["A1", "B2", "B3", "A4"]


def test_duplicates_go_by_id_or_else_by_role_content_and_time():
    kept = [
        Utterance("user", "yes", 1, "m1"),
        Utterance("user", "yes", 1, "m2"),
        Utterance("user", "ok", 2),
        Utterance("user", "ok", 3),
        Utterance("assistant", "ok", 3),
    ]
    repeated = [Utterance("user", "yes, edited", 4, "m1"), Utterance("user", "ok", 2)]
    graph = [Node("A", [], kept), Node("B", ["A"], repeated), Node("T", ["B"])]
    assert list(collect(graph, "T").messages) == kept


def test_the_prompt_comes_last_and_once():
    graph = [node("A", "", 1, 2), node("T", "A")]
    assert contents(collect(graph, "T", Utterance("user", "A1", 1))) == ["A2", "A1"]


@pytest.mark.parametrize(
    ("budget", "kept"), [(8, ["A1", "A2", "A3", "go"]), (7, ["A2", "A3", "go"]), (0, ["go"])]
)
def test_over_the_budget_the_oldest_go_first_and_the_prompt_stays(budget, kept):
    graph = [node("A", "", 1, 2, 3), node("T", "A")]
    transcript = collect(graph, "T", Utterance("user", "go", 0), budget)
    assert (contents(transcript), transcript.omitted) == (kept, 4 - len(kept))


@pytest.mark.parametrize(
    ("parents", "cycle"),
    [
        ({"R": "", "A": "RC", "B": "A", "C": "B", "D": "C", "T": "D"}, "A -> B -> C -> A"),
        ({"A": "T", "T": "A"}, "A -> T -> A"),
        ({"T": "T"}, "T -> T"),
    ],
)
def test_a_cycle_is_an_error_that_names_its_nodes_and_no_others(parents, cycle):
    with pytest.raises(CycleError, match=f"cycle: {cycle}$"):
        collect([node(*entry) for entry in parents.items()], "T")


def test_an_unknown_target_and_a_name_used_twice_are_errors():
    with pytest.raises(ValueError, match="no node is called T"):
        collect([node("A")], "T")
    with pytest.raises(ValueError, match="two different nodes are called A"):
        collect([node("A", "", 1), node("A", "", 2)], "A")


def ladder(size):
    """Each node follows the two before it, so the paths to the root grow exponentially."""
    return [
        Node(str(n), [str(p) for p in (n - 2, n - 1) if p >= 0], [Utterance("user", str(n), n)])
        for n in range(size + 1)
    ]


def star(size):
    leaves = [Node(str(n), [], [Utterance("user", str(n), n)]) for n in range(size)]
    return [*leaves, Node(str(size), [leaf.id for leaf in leaves])]


@pytest.mark.parametrize("shape", [ladder, star])
def test_ten_thousand_nodes_need_no_recursion(shape):
    assert contents(collect(shape(10_000), "10000")) == [str(n) for n in range(10_000)]


@pytest.mark.parametrize("shape", [ladder, star])
def test_ten_times_the_nodes_take_ten_times_the_calls(shape):
    def calls(size):
        graph, events = shape(size), []
        sys.setprofile(lambda *_: events.append(None))
        try:
            collect(graph, str(size))
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(3000) < 11 * calls(300)


@st.composite
def graphs(draw, skewed=True):
    """Acyclic. The last node is the target, and each message's content is its node's id."""
    nodes, clocks = [], {}
    for name in map(str, range(draw(st.integers(1, 10)))):
        parents = draw(st.lists(st.sampled_from(list(clocks)), max_size=4)) if clocks else []
        clock, said = max((clocks[parent] for parent in parents), default=0), []
        for position in range(draw(st.integers(0, 3))):
            clock += draw(st.integers(-9 if skewed else 0, 9))
            said.append(Utterance("user", name, clock, f"{name}.{position}"))
        nodes.append(Node(name, parents, said, draw(st.sampled_from([None, None, "failed"]))))
        clocks[name] = clock
    return nodes


def ancestors(graph):
    above = {}
    for each in graph:
        above[each.id] = set(each.parents).union(*(above[parent] for parent in each.parents))
    return above


@seeded
@given(graphs())
def test_every_upstream_message_comes_once_and_after_those_it_follows(graph):
    above, target = ancestors(graph), graph[-1].id
    transcript = collect(graph, target)
    for each in graph:
        own = [message for message in transcript.messages if message.content == each.id]
        assert own == (each.utterances if each.id in above[target] else [])
    for earlier, later in combinations(contents(transcript), 2):
        assert later not in above[earlier]
    failed = [each.id for each in graph if each.error and each.id in above[target]]
    assert sorted(transcript.error_nodes) == failed
    assert transcript.has_errors == bool(failed) != transcript.is_complete


@seeded
@given(graphs(skewed=False))
def test_with_true_clocks_the_order_is_chronological(graph):
    times = [message.timestamp for message in collect(graph, graph[-1].id).messages]
    assert times == sorted(times)


@seeded
@given(graphs(), st.data())
def test_the_order_in_which_nodes_are_given_does_not_matter(graph, data):
    shuffled = data.draw(st.permutations(graph))
    assert collect(shuffled, graph[-1].id) == collect(graph, graph[-1].id)


@seeded
@given(graphs(), st.integers(0, 12))
def test_a_budget_keeps_the_longest_ending_that_fits(graph, budget):
    whole = collect(graph, graph[-1].id).messages
    assert collect(graph, graph[-1].id, budget=budget).messages == whole[::-1][:budget][::-1]
