"""Rule files: reading, compiling, editing and describing them. Only these read their phrases."""
