"""What leaves a dialog: written with the change that it reports, then sent in order."""
