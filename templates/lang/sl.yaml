# Slovene.
thousands: "."
plurals:
  - {modulo: 100, from: 1, to: 1, form: 1}
  - {modulo: 100, from: 2, to: 2, form: 2}
  - {modulo: 100, from: 3, to: 4, form: 3}
sentences:
  "{1} and {2}": "{1} in {2}"
  "Figure {1}": "Slika {1}"
  "Table {1}": "Tabela {1}"
  "Exercise {1}": "Naloga {1}"
  "Solution": "Rešitev"
