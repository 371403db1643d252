figures_sources += files(
  'axis.c',
  'play.c',
  'plot.c',
  'series.c',
  'temperatures.c',
  'thermograph.c',
  'walls.c',
  'zones.c',
)
