# suites += {'base': {'sources': files('x_test.c'), 'needs': LAYER}}  # add 'depends': sprig to run the binary
