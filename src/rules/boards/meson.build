rules_sources += files(
  'bitboard.c',
  'domineering.c',
  'hackenbush.c',
  'hackenbush_text.c',
  'hackenbush_value.c',
  'text.c',
  'toads.c',
)
