"""Programs that load somebody's function, and call it in a process of its own."""
