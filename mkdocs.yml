site_name: OXO Guide
site_description: Noughts and crosses and its relatives, solved. Look up any board, learn to win, and play.

theme:
  name: material
  custom_dir: overrides
  font: false
  favicon: assets/icon.svg
  features:
    - navigation.footer
    - navigation.indexes
    - navigation.prune
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/circle-half, name: Switch to dark colours }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/circle-half, name: Switch to light colours }

extra_css: [assets/guide.css]
hooks: [overrides/hooks.py, overrides/pupils.py]

plugins:
  - search
  - oxo:
      # The manual is left as plain Markdown, since it is also read in the repository.
      chapters: |
        *.md
        !/manual/**
      helpers: helpers
      board_search: true
      offline: true
      sitemap: true
      stored_moves: true
      # The most position files each game may have. Other games get 100.
      page_budgets:
        classic: 6000
        corrupted: 3600
        cube: 1000
        qubic: 65
        tesseract: 10
        connect-three: 60
        nine-holes: 50
        notakto-2: 50
        picaria: 60
        shisima: 50
        torus: 60
        vanishing: 60
        balanced: 40
        5x5: 1
        gobblers: 1
        numerical: 1
        order-and-chaos: 1
        ultimate: 1

markdown_extensions:
  - attr_list
  - md_in_html
  - tables
  - toc: { toc_depth: 2 }
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn

nav:
  - Home: index.md
  - Play: play/index.md
  - Daily: daily/index.md
  - Puzzles: puzzles/index.md
  - Drill: drill/index.md
  - Progress: progress/index.md
  - Look up: lookup/index.md
  - Classic:
      - classic/index.md
      - How to win: how-to-win.md
      - Threats: classic/threats.md
      - The openings: classic/openings.md
      - How never to lose: classic/never-lose.md
      - The whole strategy: classic/map.md
      - Counting: classic/counts.md
      - Every position: classic/positions.md
  - Corrupted:
      - corrupted/index.md
      - Tactics: corrupted/tactics.md
      - The solution: corrupted/solution.md
      - The winning card: corrupted/card.md
      - Playing second: corrupted/second.md
      - Draws and long wins: corrupted/endings.md
      - Can it be made fair?: corrupted/fair.md
  - More games:
      - games/index.md
      - Even Keel: games/balanced.md
      - Pick 15: games/pick15.md
      - Popular games:
          - Ultimate: games/ultimate.md
          - Gobblers: games/gobblers.md
          - Vanishing: games/vanishing.md
          - Numerical: games/numerical.md
          - Order and Chaos: games/order-and-chaos.md
          - Five by five: games/5x5.md
      - One rule changed:
          - Misère: games/misere.md
          - Wild: games/wild.md
          - Misère wild: games/misere-wild.md
          - Notakto: games/notakto.md
          - Notakto on two boards: games/notakto-2.md
          - Free flip: games/free-flip.md
          - Block: games/block.md
          - Torus: games/torus.md
      - Pieces that slide:
          - Nine holes: games/nine-holes.md
          - Tapatan: games/tapatan.md
          - Achi: games/achi.md
          - Picaria: games/picaria.md
          - Shisima: games/shisima.md
      - Larger boards:
          - Four by three: games/4x3.md
          - Four by four: games/4x4.md
          - Connect three: games/connect-three.md
          - The cube: games/cube.md
          - Qubic: games/qubic.md
          - Tesseract: games/tesseract.md
  - Lesson:
      - lesson/index.md
      - The game tree: lesson/tree.md
      - Labelling backwards: lesson/labelling.md
      - Minimax and pruning: lesson/minimax.md
      - Larger games: lesson/larger-games.md
      - A bot that learns: lesson/learning.md
      - Worksheets: worksheets/index.md
  - Rule lab: lab/index.md
  - Evidence:
      - Claims put to the test: evidence/claims.md
      - Opponents: evidence/opponents.md
      - Data: evidence/data.md
  - Your games: own/
  - Manual:
      - Commands: manual/commands.md
      - Playing: manual/playing.md
      - Reasons and proofs: manual/reasons.md
      - Strategies: manual/strategies.md
      - Embedding a board: manual/embedding.md
      - Offline use: manual/offline.md
      - Board strings: manual/board-strings.md
      - Rule files: manual/rule-files.md
      - The rule lab: manual/lab.md
      - Comparing rules: manual/comparing.md
      - From an idea to a guide: manual/designing.md
      - Data files: manual/data-files.md
      - Proof files: manual/proofs.md
      - A guide of your own: manual/your-own-guide.md
      - Writing a chapter: manual/chapters.md
      - Publishing: manual/publishing.md
      - Performance: manual/performance.md
      - Grading a bot: manual/bots.md
      - Python API: manual/python-api.md
      - Architecture: manual/architecture.md
      - The browser's Python: manual/runtime.md
      - Licences: licences.md
