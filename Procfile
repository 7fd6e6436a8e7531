web: python -m elo.web
worker: python -m elo.tasks worker -n worker.$PORT@%h -Q elo.commit,elo.extract -c 64 --without-gossip --without-mingle
agents: python -m elo.tasks worker -n agents.$PORT@%h -Q elo.runs,elo.jobs -c 64 --without-gossip --without-mingle
courier: python -m elo.tasks worker -n courier.$PORT@%h -Q elo.deliveries,elo.upkeep,elo.turns -c 32 --without-gossip --without-mingle
lists: python -m elo.jobs.lists
poller: python -m elo.poller
beat: python -m elo.tasks beat
flower: python -m elo.tasks.flower
release: python -m elo release
