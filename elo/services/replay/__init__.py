"""Playing stored dialogs against another configuration."""
