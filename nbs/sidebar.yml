website:
  sidebar:
    contents:
      - index.ipynb
      - results.ipynb
      - performance.ipynb
      - { section: Guides, contents: guides/* }
      - { section: API reference, href: 00_api.ipynb, contents: reference/*.qmd }
      - 01_cli.ipynb
      - { section: Estimators, contents: models/* }
      - { section: TierTuner's ensemble, contents: ensemble/* }
      - { section: TIER's stages, contents: tier/* }
      - { section: HiTuner's stages, contents: hituner/* }
      - { section: Link prediction, contents: links/* }
      - { section: Review, contents: review/* }
      - { section: Taxonomies, contents: taxonomy/* }
      - { section: Chat clients, contents: llm/* }
      - { section: Text encoders, contents: encoders/* }
      - { section: Networks, contents: nn/* }
      - { section: Data, contents: data/* }
      - { section: Reports, contents: report/* }
      - { section: Display, contents: display/* }
      - { section: Experiments, contents: experiments/* }
      - { section: Command line internals, contents: [{ auto: cli/* }, 02_main.ipynb] }
      - { section: Core, contents: core/* }
