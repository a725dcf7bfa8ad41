"""The ways that a file may be laid out. Each finds the text of its boards, for the engine to read.

`arff`, `json_files`, `reports`, `table` and `grids` are the layouts. Each accepts a file or
declines it, and `rows.py` chooses among them. The other modules serve them.
"""
