import time
from concurrent.futures import ThreadPoolExecutor

from elo.domain.caching import built_once


def test_threads_that_ask_together_share_one_table_for_each_argument():
    @built_once
    def table(name):
        time.sleep(0.02)
        return [name]

    with ThreadPoolExecutor(8) as threads:
        tables = list(threads.map(table, "abababab"))
    assert tables == [["a"], ["b"]] * 4
    assert len(set(map(id, tables))) == 2
