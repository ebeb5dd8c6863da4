# The manual as a site. `./run doc` builds it.
site_name: libwordident
site_description: Ideal-observer models of word identification and eye movements in reading
docs_dir: doc
site_dir: build-site
use_directory_urls: false # so that the pages also open as files
exclude_docs: |
  /site/*.py
  /studies/*.py
  /studies/*.R
  __pycache__/
  /Doxyfile
  /reference.dox
hooks: [doc/site/hooks.py]
extra_css: [site/style.css]

validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn

theme:
  name: material
  font: false # the pages load nothing from other sites
  palette: { primary: blue grey }
  features: [content.code.copy, navigation.footer, navigation.sections, search.highlight]

markdown_extensions:
  - attr_list
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 3 }

nav:
  - Home: index.md
  - Tutorials:
      - Watch a reader: tutorial-reader.md
      - Predict an experiment: tutorial-experiment.md
      - Analyse fixations: tutorial-fixations.md
  - Guides:
      - running.md
      - reading.md
      - experiments.md
      - people.md
      - calibration.md
      - language-models.md
      - single-words.md
      - embedding.md
  - Models:
      - mr-chips.md
      - timed-reader.md
      - Acuity and sampling: acuity.md
  - Evidence:
      - Mr. Chips: mr-chips-evidence.md
      - The timed reader: timed-evidence.md
      - The acuity model: acuity-evidence.md
      - The sampling reader: sampling-evidence.md
  - Reference:
      - files.md
      - options.md
      - tables.md
      - api.md
      - speed.md
      - sources.md
      - architecture.md
