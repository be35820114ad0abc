format:
  html:
    theme: [cosmo, theme.scss] # in nbs/
    html-math-method: mathml # MathJax and KaTeX would load from a CDN
    filters: [equation_tags.lua] # in nbs/
    toc: true
    toc-expand: true
    code-overflow: scroll
    grid: { body-width: 1050px }

website:
  navbar:
    background: primary
    search: true
  sidebar:
    style: docked
    collapse-level: 1
