# nbdev looks for this file here; the site's settings are in ../_quarto.yml.
project:
  type: website
metadata-files: [../_quarto.yml, nbdev.yml, sidebar.yml]
