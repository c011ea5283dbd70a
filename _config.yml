title: Three Dice and a Bell
author: The Three Dice and a Bell project
only_build_toc_files: true
exclude_patterns: [".*"]

# The book's address on GitHub, such as https://github.com/you/bunco, turns on the Binder and Colab
# buttons. If the site is not on GitHub Pages, give its address too. The environment can give either:
# see docs/site.md.
repository:
  url: ""
  branch: main
html:
  baseurl: ""

execute:
  execute_notebooks: force
  timeout: 600
  stderr_output: warn
  show_tb: true

parse:
  myst_enable_extensions: [dollarmath, deflist, smartquotes]

latex:
  use_jupyterbook_latex: false

sphinx:
  local_extensions:
    booksite: book/_ext
  config:
    # In place of Jupyter Book's list, whose theme and buttons add megabytes to every page.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_external_toc
      - sphinx_comments # Unused, but Jupyter Book always sets its options.
      - sphinx.ext.autodoc
      - sphinx.ext.githubpages
      - booksite
    language: en
    html_theme: basic
    templates_path: [book/_ext/templates]
    html_static_path: [book/_static, bunco/course/explorers/explorer.css]
    html_permalinks_icon: "#"
    html_use_index: false
    html_domain_indices: false
    html_secnumber_suffix: " "
    numfig: false
    myst_heading_anchors: 4
    myst_dmath_double_inline: true
    # A cell that fails stops the build. A notebook runs in the book's Python, wherever it was made.
    nb_execution_raise_on_error: true
    nb_kernel_rgx_aliases: {".*": python3}
    nb_merge_streams: true
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    # A widget ranks below HTML, so an explorer's form is what reaches the page, and above plain text.
    nb_ipywidgets_js: {}
    nb_mime_priority_overrides: [[html, application/vnd.jupyter.widget-view+json, 95]]
    # An answer box also stores its key as data, which is for the grader and not for the page.
    suppress_warnings: [mystnb.unknown_mime_type]
    autodoc_member_order: bysource
    autodoc_typehints: none
    add_module_names: false
    toc_object_entries: false
    default_role: literal
    # Signatures name types from numpy, sympy and Python, whose manuals are on other hosts.
    nitpick_ignore_regex: [["py:(class|data|obj)", ".*"]]
