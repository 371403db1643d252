# The plain implementation from the definitions, which the boards' tests use too.
plain_games = files('plain.c')

suites += {
  'theory': {
    'sources': plain_games + files(
      'dyadic_test.c',
      'game_test.c',
      'score_test.c',
      'temperature_test.c',
      'transform_test.c',
    ),
    'needs': theory,
  },
}
