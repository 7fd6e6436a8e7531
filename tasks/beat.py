"""`celery -A elo.tasks beat`, without the 16 MB that Celery's command line would keep."""

from elo.tasks.app import app

if __name__ == "__main__":
    app.Beat(quiet=True).run()
