"""Changes to a business's files, written as their author would write them."""
