"""One module for each job. Each reads top to bottom as load, compose, export."""
