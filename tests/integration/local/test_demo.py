import os
import subprocess
import sys

from tests.support.processes import alive, descendants


def test_the_demo_books_three_repairs_plans_a_trip_and_leaves_nothing_running(servers, tmp_path):
    command = [sys.executable, "-m", "elo", "demo"]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    lines, started = [], []
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as demo:
        for line in demo.stdout:
            lines.append(line.strip())
            if line.startswith("you:") and not started:
                started = descendants(demo.pid)

    assert demo.returncode == 0, "\n".join(lines)
    assert [line for line in lines if line.startswith("stage:")] == [
        "stage: booked",
        "stage: booked",
        "stage: booked",
        "stage: planned",
    ]
    assert len(list(tmp_path.glob("elo-documents/*.md"))) == 7
    assert any("3:00 PM is taken" in line for line in lines)
    assert [line.split()[2] for line in lines if line.startswith("diary:")] == [
        "10:00-11:00",
        "15:00-16:00",
        "15:00-16:00",
    ]
    assert started
    assert alive(started) == []
