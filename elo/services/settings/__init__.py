"""A business's files: loading and pulling a folder, and owners' edits in the console."""
