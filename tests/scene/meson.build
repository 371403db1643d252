suites += {'scene': {'sources': files('scene_test.c'), 'needs': scene}}
