"""From a file, however it was saved, to checked rows."""
