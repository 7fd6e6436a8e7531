from elo.cli import main

main()
