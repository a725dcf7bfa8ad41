site_name: << title | quoted >>

theme:
  name: material
  font: false
  features:
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/circle-half, name: Switch to dark colours }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/circle-half, name: Switch to light colours }

extra_css: [style.css]

plugins:
  - search
  - oxo:
      # Each file is a game, whose ID is the file's name without .toml.
      rules:
<% for entry in entries %>
        - << entry.rule_file | quoted >>
<% endfor %>
      # Whether the search box takes boards.
      board_search: true
      # Whether browsers save the site, so that it works with no connection.
      offline: false

# The plugin supplies the pages that are not in docs/.
nav:
  - Home: index.md
  - Games:
<% for entry in entries %>
      - << entry.chapter >>
<% endfor %>
      # A page for each rule file that has no chapter yet.
      - own/
  - Play: play/index.md
  - Puzzles: puzzles/index.md
  - Daily puzzle: daily/index.md
  - Drill: drill/index.md
  - Your progress: progress/index.md
  - Look up: lookup/index.md
  - Rule lab: lab/index.md
  - Licences: licences.md
