title: sprig
version: 1.0.0
quarto-required: ">=1.4.0"
contributes:
  filters:
    # Before Quarto looks for figures and tables to number.
    - path: sprig.lua
      at: pre-ast
