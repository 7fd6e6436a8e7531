"""What messages say, and how it joins what is known."""
