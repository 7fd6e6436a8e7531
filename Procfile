web: python -m elo.web
worker: python -m celery -q -A elo.tasks worker -n worker.$PORT@%h -Q elo.commit,elo.extract,elo.turns -P threads -c 64 -E --without-gossip --without-mingle
agents: python -m celery -q -A elo.tasks worker -n agents.$PORT@%h -Q elo.runs,elo.jobs -P threads -c 32 -E --without-gossip --without-mingle
courier: python -m celery -q -A elo.tasks worker -n courier.$PORT@%h -Q elo.deliveries,elo.upkeep -P threads -c 32 --without-gossip --without-mingle
lists: python -m elo.jobs.lists
telegram: python -m elo.channels.telegram
beat: python -m celery -q -A elo.tasks beat --scheduler celery.beat:Scheduler
flower: python -m elo.tasks.flower
