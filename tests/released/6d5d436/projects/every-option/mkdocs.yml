site_name: Every option
site_url: https://example.org/guide/
theme: { name: material, font: false, custom_dir: theme }
plugins:
  - oxo:
      rules: [row.toml]
      games: [classic, pick15]
      chapters: chap*.md
      helpers: helpers
      board_search: true
      offline: true
      sitemap: true
      stored_moves: true
      page_budgets: { classic: 5, pick15: 5 }
      all_pages: false
