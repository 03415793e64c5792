"""One module for each source of data. `loaders.catalog` lists them."""
