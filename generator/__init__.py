"""The `oxo` command and the site it builds. Nothing here is public Python API."""
