"""The one renderer: the same templates draw a position at build time and in the browser."""

from .board import (
    Action,
    BoardView,
    badge,
    destination,
    move_icon,
    small_picture,
    starred_picture,
    style_of,
)
from .drawing import piece_icon, shapes
from .frames import panels_across_and_down
from .links import LADDER, Links, encode, folder_name, page_name, read_page_name
from .panels import CELL, corners, view_box
from .position_page import (
    best_play,
    board_linking_to,
    inviting_board,
    page_description,
    page_title,
    render_lookup_form,
    render_position,
    thumbnail,
    valued_board,
)
from .renderer import COMPILED, environment, render
from .skill import skill_chart
from .solid import perspective
from .standalone import standalone_svg
from .value_graph import graph_lines, graph_points

__all__ = [
    "CELL",
    "COMPILED",
    "LADDER",
    "Action",
    "BoardView",
    "Links",
    "badge",
    "best_play",
    "board_linking_to",
    "corners",
    "destination",
    "encode",
    "environment",
    "folder_name",
    "graph_lines",
    "graph_points",
    "inviting_board",
    "move_icon",
    "page_description",
    "page_name",
    "page_title",
    "panels_across_and_down",
    "perspective",
    "piece_icon",
    "read_page_name",
    "render",
    "render_lookup_form",
    "render_position",
    "shapes",
    "skill_chart",
    "small_picture",
    "standalone_svg",
    "starred_picture",
    "style_of",
    "thumbnail",
    "valued_board",
    "view_box",
]
