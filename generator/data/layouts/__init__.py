"""The ways that a file may be laid out. Each finds the text of its boards, for the engine to read.

`table`, `grids`, `json_files` and `arff` are the layouts, and the other modules serve them.
"""
