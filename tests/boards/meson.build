suites += {'boards': {'sources': plain_games + files('boards_test.c'), 'needs': rules}}
