from elo.channels.telegram.poller import main

main()
